import { detach, key, run } from 'throughline';
import { formatProfile, formatTrace, profile, startTracer, type Trace } from 'throughline/debug';
import { times, type Case } from './case';

/** A job of about `size` resources: branches of an immediate, a tick and their promises. */
function job(size: number): Promise<unknown> {
  const branch = (): Promise<void> => new Promise((resolve) => setImmediate(() => process.nextTick(resolve)));
  return detach(() => run(() => Promise.all(times(size / 4, branch))));
}

function traced(size: number): Promise<Trace> {
  return new Promise((resolve) => {
    const tracer = startTracer({
      when: () => true,
      maxResources: size * 2,
      onTrace(trace) {
        tracer.stop();
        resolve(trace);
      },
    });
    void job(size);
  });
}

const tenant = key<number>('tenant');

function visitTenants(count: number): void {
  times(count, (index) => detach(() => run({ name: 'order' }, () => tenant.set(index))));
}

async function profiled(tenants: number): Promise<string> {
  const stop = new AbortController();
  const result = profile({ by: [tenant], signal: stop.signal });
  visitTenants(tenants);
  stop.abort();
  return formatProfile(await result);
}

const RESOURCES = [100, 100_000];

export const toolCases: Record<string, Case> = {
  'recording a trace, resources': {
    sizes: RESOURCES,
    prepare: (size) => ({ ours: () => traced(size), plain: () => job(size) }),
  },
  'drawing a trace, resources': {
    sizes: RESOURCES,
    async prepare(size) {
      const trace = await traced(size);
      return { ours: () => formatTrace(trace) };
    },
  },
  'a profile and its table, tenants': {
    sizes: [1, 10_000],
    prepare: (size) => ({ ours: () => profiled(size), plain: () => visitTenants(size) }),
  },
};
