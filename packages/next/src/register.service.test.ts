import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '#testing/timing';
import { build, installApp, serve } from './fixtures/app';

jest.setTimeout(600_000);

const SERVER_SPAN = 1;
const PAGE = 'GET /orders/[id]';
const HANDLER = 'GET /api/orders/[id]';

let app: string;
let server: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  app = await installApp();
});
afterAll(() => rmSync(app, { recursive: true, force: true }));

async function ask(id: string, path: string, { headers, ...init }: RequestInit = {}) {
  const response = await fetch(server.origin + path, {
    ...init,
    headers: { 'x-request-id': id, 'x-tenant': `tenant-${id}`, ...(headers as object) },
  });
  return { status: response.status, id: response.headers.get('x-request-id'), body: await response.text() };
}

const findSummary = (lines: any[]) => lines.find((line) => line.outcome !== undefined);

test('the build, for the Edge runtime too, has no warning about us', async () => {
  const output = await build(app);
  expect(output).toContain('/api/edge');
  expect(output).not.toMatch(/throughline[/:]|Node\.js (API|module)/);
});

describe.each(['start', 'dev'] as const)('one line, in next %s', (mode) => {
  beforeAll(async () => {
    server = await serve(app, mode);
  });
  afterAll(() => server.stop());

  test.each(['first', 'later'])(
    'the %s requests overlap, and each has its own context everywhere',
    async (round) => {
      const ids = Array.from({ length: 20 }, (_, index) => `${round}-${index}`);
      const isPage = (id: string) => ids.indexOf(id) % 2 === 0;
      const answers = await Promise.all(ids.map((id) => ask(id, `${isPage(id) ? '' : '/api'}/orders/${id}`)));
      expect(answers).toMatchObject(ids.map((id) => ({ id, status: 200 })));

      for (const id of ids) {
        const name = isPage(id) ? PAGE : HANDLER;
        const own = { order: id, tenant: `tenant-${id}` };
        const lines = await server.waitForLines(id, isPage(id) ? 3 : 4);
        expect(lines.filter((line) => line.order)).toMatchObject([
          { ...own, message: 'arrived', name: 'GET' },
          { ...own, message: 'found', name },
          ...(isPage(id) ? [] : [{ ...own, message: 'audited', name }]),
        ]);
        expect(findSummary(lines)).toMatchObject({ route: name.slice(4), status: 200, outcome: 'ok' });
      }
    },
  );

  test('an action has the context', async () => {
    const body = new FormData();
    body.set(/\$ACTION_ID_\w+/.exec((await ask('form', '/orders/7')).body)![0], '');
    body.set('order', '7');
    expect(await ask('action', '/orders/7', { method: 'POST', body })).toMatchObject({ status: 200 });
    expect(await server.waitForLines('action', 4)).toContainEqual(
      expect.objectContaining({ message: 'cancelled', name: 'POST /orders/[id]', tenant: 'tenant-action' }),
    );
  });

  test.each([
    ['page', '/orders/broken', {}, 'The order is damaged.', 2],
    ['handler', '/api/orders/broken', {}, 'The order is damaged.', 2],
    ['proxy', '/orders/7', { 'x-tenant': 'broken' }, 'The tenant is damaged.', 1],
  ])("a %s's error reaches its summary line", async (id, path, headers, message, count) => {
    expect(await ask(id, path, { headers })).toMatchObject({ id, status: 500 });
    expect(findSummary(await server.waitForLines(id, count))).toMatchObject({
      status: 500,
      outcome: 'error',
      err: { message },
    });
  });

  test('a path with no route gives no name, an Edge route is served, and nothing is reported', async () => {
    expect(await ask('none', '/no/such/page')).toMatchObject({ status: 404 });
    const summary = findSummary(await server.waitForLines('none', 2));
    expect([summary.outcome, summary.route, summary.err]).toEqual(['rejected', undefined, undefined]);
    expect(await ask('edge', '/api/edge')).toEqual({ id: 'edge', status: 200, body: 'ok' });
    expect(server.output.stderr).not.toMatch(/^throughline:|Node\.js (API|module)/m);
  });
});

describe('with options, onRequestError and the OpenTelemetry SDK', () => {
  beforeAll(async () => {
    for (const file of ['instrumentation.js', 'tracing.js'])
      cpSync(join(__dirname, 'fixtures', file), join(app, file));
    await build(app);
  });
  afterEach(() => server.stop());

  const traced = (id: string, traceId: string) => ({
    headers: { 'x-correlation-id': id, traceparent: `00-${traceId}-${'b'.repeat(16)}-01` },
  });

  test("Next's own server spans are adopted, and none is added", async () => {
    server = await serve(app, 'start');
    for (const [id, traceId] of [
      ['early', 'a'.repeat(32)],
      ['broken', 'c'.repeat(32)],
    ] as const) {
      await ask('ignored', `/api/orders/${id}?token=secret`, traced(id, traceId));
      const findSpans = () =>
        server.lines().filter((line) => line.traceId === traceId && line.kind === SERVER_SPAN);
      await until(() => findSpans().some(({ span }) => span === HANDLER));
      const [line] = await server.waitForLines(id, 2);
      expect(line.trace_id).toBe(traceId);
      // Next makes one for the proxy, and one for the route.
      const attributes = { request_id: id, 'next.span_type': 'BaseServer.handleRequest' };
      expect(findSpans()).toMatchObject([{ attributes }, { attributes }]);
      expect(JSON.stringify(findSpans())).not.toContain('secret');
      const route = findSpans().find(({ span }) => span === HANDLER);
      expect(route.attributes.tenant).toBe('tenant-ignored');
      expect(route.status.code).toBe(id === 'broken' ? 2 : 0);
    }
  });

  test.each([
    ['handleRequestImpl', "Next's server class"],
    ['NextInternalRequestMeta', "Next's record of a request"],
    ['renderError\\b', "Next's error reporting"],
  ])('with %s moved, a request has its context and its error', async (moved, api) => {
    server = await serve(app, 'start', moved);
    await ask('first', '/api/orders/7');
    expect(await ask('', '/api/orders/broken', { headers: { 'x-correlation-id': 'r1' } })).toMatchObject({
      status: 500,
    });
    expect(await server.waitForLines('r1', 2)).toMatchObject([
      { message: 'arrived' },
      { err: { message: 'The order is damaged.' } },
    ]);
    expect(server.output.stderr.match(/^throughline: .*(?= is not as)/gm)).toEqual([`throughline: ${api}`]);
  });
});
