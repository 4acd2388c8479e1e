// The same seeded calls, with and without Throughline, over clients, agents and failures.
import { join } from 'node:path';
import { node } from '#testing/program';

interface Arrival {
  id: string;
  service: string;
  behaviour: string;
  headers: Record<string, string>;
}
interface Seen {
  calls: Record<string, { client: string; behaviour: string; result: string }>;
  arrivals: Arrival[];
  clientSpans: Array<{ spanId: string; id: string; error?: string }>;
}

const seed = Number(process.env.SEED ?? 1);
const count = Number(process.env.CALLS ?? 16);
const OURS = ['x-request-id', 'traceparent', 'baggage', 'throughline-vouched'];
/** Whether a call's span is an error, if it can be. Some services fail only the first try. */
const FAILS: Record<string, unknown> = {
  missing: true,
  cut: true,
  busy: expect.any(Boolean),
  reset: expect.any(Boolean),
};
const [major, minor] = process.versions.node.split('.').map(Number) as [number, number];
const runsUndici8 = major > 22 || (major === 22 && minor >= 19);

async function makeCalls(clients: string, mode: string): Promise<Seen> {
  const program = join(__dirname, 'fixtures/outbound/calls.cjs');
  const { stdout, stderr } = await node([
    '--no-warnings',
    program,
    JSON.stringify({ clients, seed, count, mode }),
  ]);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

/** Each call's arrivals in their order, without our headers at the services that are listed. */
function withoutOurs({ arrivals }: Seen) {
  const byCall: Record<string, object[]> = {};
  for (const { id, headers, ...rest } of arrivals) {
    const kept = Object.entries(headers).filter(
      ([name]) => rest.service === 'unlisted' || !OURS.includes(name),
    );
    (byCall[id] ??= []).push({ ...rest, headers: kept });
  }
  return byCall;
}

describe.each(['node', 'undici6', 'undici', ...(runsUndici8 ? ['undici8'] : [])])('%s', (clients) => {
  let plain: Seen;
  beforeAll(async () => void (plain = await makeCalls(clients, 'plain')));

  test.each(['early', 'late'])('with propagate() called %s', async (mode) => {
    const ours = await makeCalls(clients, mode);
    expect(ours.calls).toEqual(plain.calls);
    expect(withoutOurs(ours)).toEqual(withoutOurs(plain));

    const listed = ours.arrivals.filter(({ service }) => service !== 'unlisted');
    expect(listed.length).toBeGreaterThan(Object.keys(ours.calls).length);
    const spans = new Map(ours.clientSpans.map((span) => [span.spanId, span]));
    for (const { id, behaviour, headers } of listed) {
      const { client } = ours.calls[id]!;
      const spanId = headers.traceparent?.split('-')[2] ?? '';
      const span = spans.get(spanId);
      spans.delete(spanId);
      expect({ client, behaviour, ...headers, span }).toMatchObject({
        client,
        behaviour,
        'x-request-id': id,
        baggage: `tenant=${id}-corp,theme=dark`,
        'throughline-vouched': '1',
        span: { id: `${id}-corp` },
      });
      expect([client, behaviour, 'error' in span!]).toEqual([client, behaviour, FAILS[behaviour] ?? false]);
    }
    // Only a call that never reached a service has a span besides.
    expect(
      [...spans.values()].filter(({ error }) => !/^ECONNREFUSED|BEFORE_CONNECTION$/.test(error ?? '')),
    ).toEqual([]);
  });
});
