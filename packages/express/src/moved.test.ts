import { join } from 'node:path';
import { node, root } from '#testing/program';

const preload = join(root, 'packages/http/src/fixtures/rename-private.cjs');
const FULL = '/shops/:shop/orders/:id';
const PARTIAL = '/*/orders/:id';

test.each([
  ['express', 'router/ handleRequest', FULL, 1],
  ['express', 'router/ handleError', FULL, 1],
  ['express', 'router/ stack', PARTIAL, 1],
  ['express', 'router/ slash', FULL, 0],
  ['express', 'router/ rawPath', FULL, 0],
  ['express', 'router/ matchers', FULL, 0],
  ['express', 'router/ name', FULL, 0],
  ['express4', 'express/lib _router', PARTIAL, 1],
  ['express4', 'express/lib handle_request', FULL, 1],
  ['express4', 'express/lib handle', FULL, 0],
  ['express4', 'express/lib/router match', PARTIAL, 1],
  ['express4', 'express/lib/router/layer fast_slash', FULL, 0],
])('in %s, with %s renamed, requests keep their context', async (express, RENAME, route, notices) => {
  const { stdout, stderr } = await node(
    ['-r', preload, join(__dirname, 'fixtures/one-request.cjs'), express],
    {
      env: { RENAME },
    },
  );
  expect(stdout).toContain(`renamed: true\nr1 GET ${route}\nr2 GET /`);
  expect(stderr.split('\n').slice(0, -1)).toEqual(
    Array(notices).fill(expect.stringMatching(/^throughline: .*, so /)),
  );
});
