// Compares each read, log line and span with the request that caused it, and keeps nothing but counts.
import { setTimeout as sleep } from 'node:timers/promises';
import { BatchSpanProcessor, NodeTracerProvider, type ReadableSpan } from '@opentelemetry/sdk-trace-node';
import { pino } from 'pino';
import { current, drain, key, observe } from 'throughline';
import { logRequests, pinoOptions } from 'throughline/logger';
import type { Tally } from './soak-plan';

export const tenant = key<string>('tenant', { log: true, span: true });

const tally: Tally = {
  ended: 0,
  aborted: 0,
  reads: 0,
  lines: 0,
  held: 0,
  summaries: 0,
  spans: 0,
  wrong: 0,
  examples: [],
  heapBytes: 0,
};

function compare(
  what: 'reads' | 'lines' | 'held' | 'summaries' | 'spans',
  cause: unknown,
  id: unknown,
  tenantName: unknown,
): void {
  tally[what]++;
  if (id === cause && tenantName === `tenant-${String(cause)}`) return;
  if (tally.wrong++ < 5) tally.examples.push(`${what}: ${JSON.stringify({ cause, id, tenant: tenantName })}`);
}

/** A request has the id at the end of its path, and any other work at the end of its name. */
function parseCause(pathOrName: string): string {
  return pathOrName.slice(pathOrName.lastIndexOf('/') + 1);
}

const log = pino(pinoOptions({ hold: { level: 'debug' } }), {
  write(text): void {
    const line = JSON.parse(text);
    const id = line.trace_id && line.request_id;
    if (line.outcome !== undefined) compare('summaries', parseCause(line.path ?? line.job), id, line.tenant);
    else compare(line.msg === 'detail' ? 'held' : 'lines', line.cause, id, line.tenant);
  },
});
logRequests(log);

/** Reads the context, and logs a line that is held and one that is not. `cause` is the request's id, passed by hand. */
export function readAndLog(cause: string): void {
  compare('reads', cause, current()?.id, tenant.get());
  log.debug({ cause }, 'detail');
  log.info({ cause }, 'seen');
}

function checkSpan({ name, attributes }: ReadableSpan): void {
  compare(
    'spans',
    parseCause(String(attributes['url.path'] ?? name)),
    attributes.request_id,
    attributes.tenant,
  );
}

const processor = new BatchSpanProcessor({
  export(spans, done): void {
    spans.forEach(checkSpan);
    done({ code: 0 });
  },
  shutdown: async () => {},
});
new NodeTracerProvider({ spanProcessors: [processor] }).register();

observe({
  end(_context, { aborted }): void {
    // Only a request's outcome says whether it was aborted.
    if (aborted !== undefined) tally.ended++;
    if (aborted) tally.aborted++;
  },
});

/** Waits for `requests` to have ended, and for all that they left running, then weighs the heap. */
export async function takeTally(requests: number): Promise<Tally> {
  for (let tries = 0; tally.ended < requests && tries < 100; tries++) await sleep(100);
  await drain();
  // Finalizers free more for the next collection, and a span may be waiting for the watchdog.
  for (let round = 0; round < 4; round++) {
    await sleep(100);
    await processor.forceFlush();
    gc!();
  }
  return { ...tally, heapBytes: process.memoryUsage().heapUsed };
}
