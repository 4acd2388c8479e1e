import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { send } from '#testing/http';
import { until } from '#testing/timing';
import { startCollector, startSentry } from './fixtures/collectors';
import { callers, fieldsFor, folder, headersFor, parseLines, startRecipe } from './fixtures/recipe';

test("Sentry's events have their own request's id and keys, and its log lines have their trace id", async () => {
  const { events, env } = await startSentry();
  const recipe = await startRecipe(['--import', './sentry-init.ts', 'sentry.ts'], env);
  try {
    await Promise.all(
      callers.map((caller) => send(recipe.url(`/orders/${caller}`), { headers: headersFor(caller) })),
    );
    await until(() => events.length >= callers.length);
    for (const caller of callers) {
      const [event, ...others] = events.filter(({ tags }) => tags.request_id === caller);
      expect([event.tags, others]).toMatchObject([fieldsFor(caller), []]);
      const line = { ...fieldsFor(caller), sentry_trace_id: event.contexts.trace.trace_id };
      expect(await recipe.ended(caller)).toMatchObject(Array(4).fill(line));
    }
    expect(new Set(events.map(({ contexts }) => contexts.trace.trace_id)).size).toBe(callers.length);
  } finally {
    await recipe.stop();
  }
});

test('on Lambda, each invocation has its id, and its spans and background work are done before the freeze', async () => {
  const { spans, env } = await startCollector();
  const child = spawn(process.execPath, ['--import', 'tsx', 'fixtures/lambda-runtime.ts'], {
    cwd: folder,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const output = ['', '', '', ''];
  for (const fd of [1, 2, 3]) (child.stdio[fd] as Readable).on('data', (text) => (output[fd] += text));

  async function invoke(handler: string, awsRequestId: string, event: object) {
    output[3] = '';
    spans.length = 0;
    child.stdin.write(`${JSON.stringify({ handler, awsRequestId, event })}\n`);
    // Until it has stopped itself, a signal to go on does nothing.
    await until(() => output[3] !== '' || !child.kill('SIGCONT'), 90_000);
    return {
      result: JSON.parse(output[3]),
      sent: spans.map(({ name, request_id }) => `${name}: ${request_id}`).sort(),
    };
  }
  const get = (id: string) =>
    invoke('http', id, {
      version: '2.0',
      rawPath: '/orders/7',
      headers: { 'x-tenant': `tenant-${id}` },
      requestContext: { http: { method: 'GET', sourceIp: '127.0.0.1' } },
    });

  try {
    const cold = await get('aws-1');
    expect(cold.sent).toEqual(['GET /orders/:id: aws-1', 'warm cache: aws-1']);
    const { traceId } = spans[0];
    const warm = await get('aws-2');
    expect(warm.sent).toEqual(['GET /orders/:id: aws-2', 'warm cache: aws-2']);
    expect(warm.result).toMatchObject({ statusCode: 200, headers: { 'x-request-id': 'aws-2' } });
    expect(JSON.parse(warm.result.body).order.tenant).toBe('tenant-aws-2');

    const stringValue = JSON.stringify(JSON.parse(cold.result.body).context);
    await invoke('queue', 'aws-3', {
      Records: [{ body: '7', messageAttributes: { context: { stringValue } } }],
    });
    expect(spans).toMatchObject([{ name: 'ship', traceId, ...fieldsFor('aws-1') }]);
    expect(parseLines(output[1]!)).toContainEqual(
      expect.objectContaining({ ...fieldsFor('aws-1'), trace_id: traceId }),
    );
    expect(output[2]).toBe('');
  } finally {
    child.kill('SIGKILL');
  }
});
