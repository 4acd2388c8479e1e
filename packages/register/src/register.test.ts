import { join } from 'node:path';
import { node } from '#testing/program';

const cwd = join(__dirname, 'fixtures');
const NAMED = 'GET /:shop/orders/:id';

test.each([
  ['--require', 'http', 'GET'],
  ['--import', 'http', 'GET'],
  ['--require', 'https', 'GET'],
  ['--require', 'http2', 'GET'],
  ['--require', 'koa', 'GET'],
  ['--require', 'hapi', 'GET'],
  ['--require', 'hono', 'GET'],
  ['--require', 'express', NAMED],
  ['--require', 'express4', NAMED],
  ['--import', 'wrapped express', NAMED],
  ['--require', 'fastify', NAMED],
])('with %s, overlapping requests to %s each have their context', async (flag, server, name) => {
  const { stdout, stderr } = await node([flag, '@throughline/register', 'app.cjs', server], { cwd });
  expect(stdout + stderr).toBe(`a ${name} a\nb ${name} b\nc ${name} c\n`);
});

test.each([
  [
    'configure() sets options, which a middleware may repeat',
    'configure',
    'mine GET undefined\nundefined undefined undefined',
  ],
  ["Express's middleware adds its keys to the same context", 'express', 'r1 GET /:id 127.0.0.1\n1 started'],
  ["so does Fastify's plugin", 'fastify', 'r1 GET /:id 127.0.0.1\n1 started'],
  ['and withContext() under Hono', 'hono', 'r1 GET acme\n1 started'],
  ['an upgrade has a context until its handover', 'upgrade', 'r1 GET undefined false\ntrue'],
  ['stop() undoes all', 'stop', 'true\nundefined undefined undefined'],
])('%s', async (_, scene, expected) => {
  const { stdout, stderr } = await node(['scenes.cjs', scene], { cwd });
  expect(stdout + stderr).toBe(`${expected}\n`);
});

test.each([
  ['options after', 'trustId'],
  ['options before', 'timeout'],
  ['plugin options', 'skip'],
])('%s, which would be ignored, stop the program at start-up', async (scene, option) => {
  const { status, stderr } = await node(['scenes.cjs', scene], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain(`the option "${option}" would have no effect`);
  expect(stderr).toContain("Fix: move the option to configure() from 'throughline/register'");
});
