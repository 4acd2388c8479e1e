// withContext() on Hono's Node server. It is tested here, beside the other real servers.
import { join } from 'node:path';
import { node, root } from '#testing/program';

const preload = join(root, 'packages/http/src/fixtures/rename-private.cjs');

test.each(['nothing', 'incomingKey', 'cache'])('withContext() on Hono, with %s renamed', async (name) => {
  const { stdout, stderr } = await node(['-r', preload, join(__dirname, 'fixtures/hono.cjs')], {
    env: { RENAME: `@hono/node-server ${name}` },
  });
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual([
    `renamed: ${name !== 'nothing'}`,
    '/text: r1, length 2, echo r1; ended with 200',
    '/stream: r1r1r1, length null, echo r1; ended with 200',
    '/other: sub, length 3, echo sub; ended with 200',
    '/leave: aborted',
  ]);
});
