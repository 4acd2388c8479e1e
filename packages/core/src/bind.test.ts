import { AsyncLocalStorage } from 'node:async_hooks';
import { bind, current, run } from './index';

test('a bound function keeps its context, this, arguments, result and length', () => {
  const bound = run({ id: 'a' }, () =>
    bind(function (this: unknown, x: number, y: number) {
      return [current()?.id, this, x + y];
    }),
  );
  expect(run({ id: 'b' }, () => bound.call('self', 1, 2))).toEqual(['a', 'self', 3]);
  expect(bound.length).toBe(2);
});

test('bound outside any context, it runs in none', () => {
  const bound = bind(() => current());
  expect(run(() => bound())).toBeUndefined();
});

test('other stores travel too', () => {
  const other = new AsyncLocalStorage();
  const bound = other.run('mine', () => bind(() => other.getStore()));
  expect(other.run('theirs', bound)).toBe('mine');
});

test('called again from a scope inside itself, it is back in its own', () => {
  const bound: (again: boolean) => unknown = run({ id: 'own' }, () =>
    bind((again) => (again ? run({ id: 'nested' }, () => bound(false)) : current()?.id)),
  );
  expect(bound(true)).toBe('own');
});

test('anything but a function is refused', () => {
  expect(() => bind(undefined as never)).toThrow(
    'bind(): the argument must be a function, but got undefined.',
  );
});
