import { inspect } from 'node:util';
import { current, key, run } from './index';

const user = key<string>('user');

test('a value is read back at any depth of the same context', async () => {
  await run(async () => {
    user.set('ada');
    await new Promise((resolve) => setTimeout(resolve, 1));
    expect([user.get(), user.require()]).toEqual(['ada', 'ada']);
  });
});

test('outside a context get gives undefined, and require and set say what to do', () => {
  expect(user.get()).toBeUndefined();
  expect(() => user.require()).toThrow(/Cannot read "user".*outside any context[^]*Likely cause[^]*Fix/);
  expect(() => user.set('x')).toThrow(/Cannot set "user".*outside any context[^]*bind\(\)/);
});

test('require names the context in which the key is not set', () => {
  run({ id: 'a1', name: 'import' }, () => expect(() => user.require()).toThrow('not set in import ("a1")'));
});

test.each([0, '', false, null])('%p is a value', (value) => {
  const falsy = key('falsy');
  run(() => {
    falsy.set(value);
    expect(falsy.require()).toBe(value);
  });
});

test('the same name is the same key, and other flags are refused', () => {
  expect(key('user', { log: false })).toBe(user);
  expect(() => key('user', { log: true })).toThrow(/already declared with { log: false/);
});

test.each(['__proto__', 'constructor'])('%s is a name like any other', (name) => {
  run(() => {
    expect(key(name).get()).toBeUndefined();
    key(name).set(1);
    expect(key(name).get()).toBe(1);
  });
});

test('bad arguments are named', () => {
  expect(() => key('')).toThrow('key(): the name must be a string that is not empty');
  expect(() => key('a', { logs: true } as never)).toThrow("no option 'logs'. It takes: log, span, propagate");
  expect(() => key('a', { log: 'yes' } as never)).toThrow(`"log" must be true or false, but got 'yes'`);
});

test('printing a context shows no private value', () => {
  run({ id: 'a1' }, () => {
    user.set('secret');
    expect(JSON.parse(JSON.stringify(current()))).toEqual({ id: 'a1', name: 'run', ended: false });
    expect(inspect(current(), { depth: 9 })).not.toContain('secret');
  });
});
