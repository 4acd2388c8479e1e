import { inspect } from 'node:util';
import { background, current, key, observe, run, scoped, type Context } from './index';
import { storage, toScope } from './internal';

const secret = key('secret');

test('a copy or a printout has the id, the name and whether it ended, and no key', () => {
  const context = run({ id: 'a', name: 'job' }, () => (secret.set('SECRET'), current()!));
  const shown = { id: 'a', name: 'job', ended: true };
  expect({ ...context }).toStrictEqual(shown);
  expect(JSON.parse(JSON.stringify(context))).toEqual(shown);
  expect({ ...structuredClone(context) }).toStrictEqual(shown);
  expect(inspect(context)).toBe(inspect(shown));
  expect(inspect(context, { showHidden: true, customInspect: false, getters: true, depth: 4 })).not.toContain(
    'SECRET',
  );
});

test('freezing a context does not keep its scope from ending', () => {
  const context = run(() => Object.freeze(current()!));
  expect(toScope(context).ended).toBe(true);
});

test('a scope always gives the same view, which leads back to it', () => {
  run(() => {
    expect(current()).toBe(current());
    expect(toScope(current()!)).toBe(storage.getStore());
  });
});

test('root is the job around a nested scope, and separate work is its own root', async () => {
  const isOwnRoot = () => current()!.root === current();
  await run(async () => {
    expect(run(() => run(() => current()!.root))).toBe(current());
    expect([isOwnRoot(), scoped('message', isOwnRoot)(), run({ from: undefined }, isOwnRoot)]).toEqual([
      true,
      true,
      true,
    ]);
    let inBackground;
    await background('audit', () => (inBackground = isOwnRoot()));
    expect(inBackground).toBe(true);
  });
});

test('observers get the same views', () => {
  const seen: unknown[] = [];
  const watching = observe({
    start: (context, origin) => seen.push(context, 'parent' in origin && origin.parent),
    end: (context) => seen.push(context),
  });
  const [outer, inner] = run((): Context[] => [current()!, run(current)!]);
  watching.stop();
  const expected = [outer, undefined, inner, outer, inner, outer];
  expect(seen.map((each, index) => each === expected[index])).toEqual(Array(6).fill(true));
});
