import { runScript } from '#testing/program';
import { UNSAFE_CHARACTER, UNSAFE_TEXT } from './fixtures/lines';

async function output(body: string) {
  const { status, stdout, stderr } = await runScript(`
    const { key, run } = require('throughline');
    const { bindConsole } = require('throughline/logger');
    const tenant = key('tenant', { log: true });
    ${body}`);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return { out: stdout.split('\n').slice(0, -1), err: stderr.split('\n').filter((line) => /^\S/.test(line)) };
}

test('each line starts with the fields once, and the rest is as console prints it', async () => {
  const { out, err } = await output(`
    bindConsole();
    run({ id: 'r1' }, () => {
      console.log('%s has %d%%', 'a', 5, { b: 1 });
      console.info('100%% %s');
      console.debug({ a: 1 }, '%s', 2);
      console.log('%s and %s', 'one');
      console.log();
      console.count();
      console.warn('w');
      console.error('e');
      console.trace('t');
      console.assert(false, '%d', 1);
      tenant.set('%s %d]');
      console.log('%s', 'x');
      tenant.set({ n: 1n });
      console.log('y');
    });
    console.log('%s', 'outside');`);
  expect(out).toEqual([
    '[request_id=r1] a has 5% { b: 1 }',
    '[request_id=r1] 100%% %s',
    '[request_id=r1] { a: 1 } %s 2',
    '[request_id=r1] one and %s',
    '[request_id=r1]',
    '[request_id=r1] default: 1',
    '[request_id=r1 tenant="%s %d]"] x',
    '[request_id=r1 tenant={"n":"1"}] y',
    'outside',
  ]);
  expect(err).toEqual(['w', 'e', 'Trace: t', 'Assertion failed: 1'].map((text) => `[request_id=r1] ${text}`));
});

test('bound twice is once, until the last stop(); a later patch survives it', async () => {
  const { out } = await output(`
    const original = console.info;
    const first = bindConsole();
    const second = bindConsole({ fields: { requestId: 'id' } });
    const ours = console.log;
    console.log = (...args) => ours(...args, 'patched');
    run({ id: 'r1' }, () => {
      console.log('both');
      second.stop();
      second.stop();
      console.log('first');
      first.stop();
      console.log(console.info === original);
      bindConsole();
      console.log('again');
    });`);
  expect(out).toEqual([
    '[id=r1] both patched',
    '[request_id=r1] first patched',
    'true patched',
    '[request_id=r1] again patched',
  ]);
});

test('no value or id forges a line', async () => {
  const { out } = await output(`
    bindConsole();
    const text = ${JSON.stringify(UNSAFE_TEXT)};
    for (const value of [text, { [text]: text }, new Error(text)])
      run({ id: text }, () => (tenant.set(value), console.log('x')));`);
  expect(out).toHaveLength(3);
  expect(out.join('')).not.toMatch(UNSAFE_CHARACTER);
});
