import { project, start } from '#testing/program';

const program = (serve: string) => `
  import { background, bind, current, detach, drain, key } from 'throughline';
  import { withContext } from 'throughline/http';
  import { logFields } from 'throughline/logger';

  const user = key('user', { log: true });
  const waiting = [];
  const contexts = [];
  const handler = withContext(async (request) => {
    contexts.push(current());
    user.set(request.headers.get('from'));
    // The last request to arrive calls back all the others.
    const fields = await new Promise((resolve) => {
      if (waiting.push(bind(() => resolve(logFields()))) === 3) for (const call of waiting) call();
    });
    let later;
    await background('later', async () => (later = user.get()));
    const text = JSON.stringify([fields.request_id, fields.user, later, detach(current) ?? null]);
    return new Response(text.padEnd(200000));
  });
  ${serve}
  const answers = await Promise.all(['a', 'b', 'c'].map(async (id) => {
    const response = await fetch('http://127.0.0.1:' + port, { headers: { 'x-request-id': id, from: id.toUpperCase(), 'accept-encoding': 'identity' } });
    return [response.headers.get('x-request-id'), response.headers.get('content-type').split(';')[0], response.headers.get('content-length'), ...(await response.json())];
  }));
  await drain();
  await stop();
  console.log(JSON.stringify({ answers, ends: contexts.map(({ ended, signal }) => [ended, signal.aborted]) }));`;

test.each([
  [
    'deno',
    ['run', '--allow-read', '--allow-net=127.0.0.1'],
    `const server = Deno.serve({ hostname: '127.0.0.1', port: 0, onListen() {} }, handler), { port } = server.addr, stop = () => server.shutdown();`,
  ],
  [
    'bun',
    ['run', '--no-install'],
    `const server = Bun.serve({ hostname: '127.0.0.1', port: 0, fetch: handler }), { port } = server, stop = () => server.stop(true);`,
  ],
])('on %s, overlapping requests keep their contexts and end in health', async (runtime, flags, serve) => {
  const cwd = project({ 'main.mjs': program(serve), 'package.json': '{}' });
  const { stdout, stderr } = await start(runtime, [...flags, 'main.mjs'], {
    cwd,
    env: { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' },
  }).exit;
  // Deno prints this notice once for any server that watches request.signal.
  expect(stderr.replace(/^Deno\.serve: request\.signal aborts.*\n/, '')).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    answers: ['a', 'b', 'c'].map((id) => [
      id,
      'text/plain',
      '200000',
      id,
      id.toUpperCase(),
      id.toUpperCase(),
      null,
    ]),
    ends: [0, 1, 2].map(() => [true, false]),
  });
});
