import { join } from 'node:path';
import { node } from '#testing/program';

// In a process of its own, since a copy of Express is healed once.
describe.each([
  ['express', 'express4'],
  ['express4', 'express'],
])('in an app of %s, from %s', (outer, inner) => {
  test.each(['a router', 'an app', 'an app in a router'])(
    '%s is healed and names its routes',
    async (shape) => {
      const { stdout, stderr } = await node([
        join(__dirname, 'fixtures/two-copies.cjs'),
        outer,
        inner,
        shape,
      ]);
      expect(stdout + stderr).toBe('r1 GET /shops/:shop/orders/:id\nr2 GET /shops/:shop/orders/:id\n');
    },
  );
});
