import { join } from 'node:path';
import { node, root } from '#testing/program';

const preload = join(root, 'packages/http/src/fixtures/rename-private.cjs');

test.each([
  ['fastify/lib/symbols fastify.context', 'not healed', false],
  ['fastify/lib/symbols fastify.404ContextKey', 'callNotFound', true],
  ['fastify/lib/symbols fastify.logController', 'incoming request', true],
  ['fastify/ incomingRequest', 'incoming request', true],
  ['fastify/ func', 'errors are not recorded', true],
  ['fastify/lib/symbols fastify.(logController|hooks)', 'incoming request.*\n.*before the plugin', false],
])(
  'with %s renamed, requests keep their context, and a line says what is lost',
  async (RENAME, loss, reachesEarlierHooks) => {
    const { stdout, stderr } = await node(['-r', preload, join(__dirname, 'fixtures/one-request.cjs')], {
      env: { RENAME },
    });
    const answer = (id: string) => `${id} GET /orders/:id ${reachesEarlierHooks ? id : 'undefined'} ${id}\n`;
    expect(stdout).toBe(`renamed: true\n${answer('r1')}${answer('r2')}`);
    expect(stderr).toMatch(new RegExp(`^throughline: .*${loss}.*\n$`));
  },
);
