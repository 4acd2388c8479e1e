import { AsyncLocalStorage } from 'node:async_hooks';
import { join } from 'node:path';
import { node } from '#testing/program';
import { current, detach, run } from './index';

const other = new AsyncLocalStorage();
const stores = () => [current()?.id, other.getStore()];

test('detached work is in no store at all, and the caller keeps its own', async () => {
  await other.run('theirs', () =>
    run({ id: 'a' }, async () => {
      expect(detach(stores)).toEqual([undefined, undefined]);
      const later = await detach(() => new Promise((resolve) => setTimeout(() => resolve(stores()), 1)));
      expect(later).toEqual([undefined, undefined]);
      expect(stores()).toEqual(['a', 'theirs']);
    }),
  );
});

test('what one detached call enters does not reach the next', () => {
  detach(() => other.enterWith('left behind'));
  expect(detach(stores)).toEqual([undefined, undefined]);
});

test("with Node's private symbols moved, it still leaves our context, and says once what is lost", async () => {
  const { stdout, stderr } = await node([join(__dirname, 'fixtures/moved-stores.cjs')]);
  expect(stdout).toBe('undefined\na\nundefined\n');
  expect(stderr).toMatch(/^throughline: .* but not other libraries' stores.*\n$/);
});
