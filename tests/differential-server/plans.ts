// Random requests, each with the steps that its handler takes.
import fc from 'fast-check';

export interface Plan {
  method: string;
  steps: ReadonlyArray<readonly unknown[]>;
}

const name = fc.constantFrom('Set-Cookie', 'set-cookie', 'X-Tag', 'x-tag', 'Vary', 'Link', 'bad name');
const value = fc.oneof(fc.constantFrom('a=1', 'b=2', '', 7), fc.constant(['c=3', 'd=4']));
const pairs = fc.array(fc.tuple(name, value), { maxLength: 4 });
const status = fc.constantFrom(200, 200, 201, 204, 304, 404, 500, 1000);
// No empty chunk: after one, Node 20's HTTP/2 server can send other bytes than were written.
const chunk = fc.constantFrom('a', 'hello', 'x'.repeat(500));

/** Every form that `writeHead` takes, and some that it refuses. */
const headers = fc.oneof(
  pairs,
  pairs.map((list) => list.flat()),
  pairs.map((list) => Object.fromEntries(list)),
  fc.constantFrom(null, ['odd']),
);

const call = (method: string, ...args: Array<fc.Arbitrary<unknown>>) =>
  fc.tuple(fc.constant('call'), fc.constant(method), ...args);

const beforeHead = fc.oneof(
  call('setHeader', name, value),
  call('removeHeader', name),
  fc.tuple(fc.constant('status'), fc.constantFrom(201, 404)),
  fc.constant(['turn']),
);
const head = fc.oneof(
  { weight: 4, arbitrary: call('writeHead', status, headers) },
  { weight: 2, arbitrary: call('writeHead', status, fc.constantFrom('Fine', null), headers) },
  call('writeHead', status),
  call('flushHeaders'),
);
const body = fc.oneof(call('write', chunk), fc.constant(['turn']));
const ending = fc.oneof(
  { weight: 3, arbitrary: call('end', fc.option(chunk, { freq: 3 })).map((step) => [step]) },
  fc.array(chunk, { maxLength: 3 }).map((chunks) => [['pipe', chunks]]),
  fc.constantFrom([['abort']], [['abort'], ['call', 'end', 'late']], [['call', 'destroy']]),
);

const plan: fc.Arbitrary<Plan> = fc
  .tuple(
    fc.constantFrom('GET', 'GET', 'POST', 'HEAD'),
    fc.array(beforeHead, { maxLength: 2 }),
    fc.array(head, { maxLength: 2 }),
    fc.array(body, { maxLength: 2 }),
    ending,
  )
  .map(([method, ...parts]) => ({
    method,
    steps: [...(method === 'POST' ? [['read']] : []), ...parts.flat()],
  }));

export function samplePlans(seed: number, count: number): Plan[] {
  return fc.sample(plan, { seed, numRuns: count });
}
