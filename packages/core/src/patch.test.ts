import { promisify } from 'node:util';
import { patch } from './patch';

const doubled = (original) =>
  function (this: unknown, ...args) {
    return 2 * original.apply(this, args);
  };

test('wraps an own method, and puts the same function back', () => {
  const target = {
    base: 1,
    add(n) {
      return this.base + n;
    },
  };
  const { add } = target;
  const undo = patch(target, 'add', doubled);
  expect([target.add(2), target.add.name, target.add.length]).toEqual([6, 'add', 1]);
  undo();
  expect(target.add).toBe(add);
});

test('an inherited method follows its prototype, and leaves no own property', () => {
  const prototype = { value: () => 1 };
  const target = Object.create(prototype);
  const undo = patch(target, 'value', doubled);
  prototype.value = () => 5;
  expect(target.value()).toBe(10);
  undo();
  expect(Object.hasOwn(target, 'value')).toBe(false);
});

test('under a later wrapper, the undone patch passes calls through', () => {
  const target = { value: () => 1 };
  const undo = patch(target, 'value', doubled);
  const ours = target.value;
  target.value = () => ours() + 100;
  undo();
  expect(target.value()).toBe(101);
});

test('keeps the members of the function', () => {
  const promised = () => Promise.resolve();
  const target = { wait: Object.assign(() => 1, { [promisify.custom]: promised }) };
  patch(target, 'wait', doubled);
  expect(promisify(target.wait)).toBe(promised);
});
