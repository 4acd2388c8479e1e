import { join } from 'node:path';
import { node, root } from '#testing/program';

const preload = join(root, 'packages/http/src/fixtures/rename-private.cjs');

test.each([
  ['fastify/lib/symbols fastify.context', 'not healed'],
  ['fastify/lib/symbols fastify.404ContextKey', 'callNotFound'],
  ['fastify/lib/symbols fastify.logController', 'incoming request'],
  ['fastify/ incomingRequest', 'incoming request'],
  ['fastify/ func', 'errors are not recorded'],
])('with %s renamed, requests keep their context, and one line says what is lost', async (RENAME, loss) => {
  const { stdout, stderr } = await node(['-r', preload, join(__dirname, 'fixtures/one-request.cjs')], {
    env: { RENAME },
  });
  expect(stdout).toBe('renamed: true\nr1 GET /orders/:id r1\nr2 GET /orders/:id r2\n');
  expect(stderr).toMatch(new RegExp(`^throughline: .*${loss}.*\n$`));
});
