import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, project } from '#testing/program';
import { runShop } from './fixtures/run-shop';
import { listExpected } from './fixtures/expected';
import { makeTraceId } from './fixtures/visit';

const tenants = Array.from({ length: 24 }, (_, index) => `t${index}`);
const ERROR_STATUS = 2;

/** The same items, in any order. */
function expectEach(found: object[], wanted: object[]): void {
  const left = [...found];
  for (const item of wanted) {
    const matcher = expect.objectContaining(item);
    expect(left).toContainEqual(matcher);
    left.splice(
      left.findIndex((other) => matcher.asymmetricMatch(other)),
      1,
    );
  }
  expect(left).toEqual([]);
}

describe('with many tenants at once', () => {
  let shop: Awaited<ReturnType<typeof runShop>>;
  const requests = tenants.flatMap((tenant) =>
    Object.entries(listExpected(tenant)).map(([step, { loggedIn, ...expected }]) => ({
      id: `${tenant}/${step}`,
      tenant: loggedIn ? tenant : undefined,
      ...expected,
    })),
  );
  const ids = new Set(requests.map(({ id }) => id));
  // A busy machine can set the watchdog off at any time.
  const lines = () => shop.lines.filter(({ msg }) => msg !== 'event loop blocked');
  const findSpans = (id: string) => shop.spans.filter(({ attributes }) => attributes.request_id === id);
  const findSpanName = (id: string, traceId: string, spanId: string) =>
    findSpans(id).find((span) => span.traceId === traceId && span.spanId === spanId)?.name;

  beforeAll(async () => {
    shop = await runShop(tenants);
  });

  test('it stops cleanly on SIGTERM', () => {
    const stderr = shop.stderr.replaceAll(/^throughline: the event loop has been blocked.*\n( .*\n)*/gm, '');
    expect([shop.status, stderr]).toEqual([0, '']);
  });

  test('only the start-up line belongs to no request', () => {
    expect(lines().filter((line) => !ids.has(line.request_id))).toMatchObject([{ msg: 'listening' }]);
    expect(shop.spans.filter(({ attributes }) => !ids.has(attributes.request_id))).toEqual([]);
  });

  test('each request has its own log lines, with its tenant and the span that was active', () => {
    for (const { id, tenant, spans, lines: wanted } of requests) {
      const found = lines()
        .filter((line) => line.request_id === id)
        .map((line) => ({
          ...line,
          tenant: line.tenant,
          in: findSpanName(id, line.trace_id, line.span_id),
        }));
      expectEach(
        found,
        wanted.map((line) => ({ in: spans[0]!.name, tenant, ...line })),
      );
    }
  });

  test("each request has its own spans, in its sender's trace", () => {
    for (const { id, tenant, spans } of requests) {
      const found = findSpans(id).map(
        ({ name, traceId, parentSpanId, links: [link], status, attributes }) => ({
          name,
          traceId,
          under: findSpanName(id, traceId, parentSpanId),
          linkedTo: link && findSpanName(id, link.traceId, link.spanId),
          failed: status.code === ERROR_STATUS,
          tenant: attributes.tenant,
          query: attributes['url.query'],
          sku: attributes.sku,
        }),
      );
      const [own, ...rest] = spans.map((span) => ({
        under: undefined,
        linkedTo: undefined,
        failed: false,
        tenant,
        ...span,
      }));
      expectEach(found, [{ ...own, traceId: makeTraceId(id), query: `from=${id}` }, ...rest]);
    }
  });
});

test('it is clean under throughline check', async () => {
  const file = join(project({}), 'findings.json');
  await runShop(tenants.slice(0, 6), [cli, 'check', '--json', file, '--', process.execPath]);
  const { findings, notes, summary } = JSON.parse(readFileSync(file, 'utf8'));
  expect([findings, notes, summary.skipped]).toEqual([[], [], []]);
  expect(summary.overlapped).toBeGreaterThan(0);
  expect(summary.rewritten).toBeGreaterThan(0);
});
