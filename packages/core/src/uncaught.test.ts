import { runScript } from '#testing/program';

async function seenByHandlers(body: string) {
  const { stdout } = await runScript(`
    const { run, bind, detach, current } = require('throughline');
    const fail = () => { throw new Error('boom'); };
    for (const event of ['uncaughtExceptionMonitor', 'uncaughtException', 'unhandledRejection']) {
      process.on(event, () => console.log(current()?.id ?? 'none'));
    }
    ${body}`);
  return stdout.trim().split('\n');
}

test('a timer that throws is seen in its own request', async () => {
  expect(await seenByHandlers(`run({ id: 'a' }, () => { setTimeout(fail); });`)).toEqual(['a', 'a']);
});

test.each([
  ['its own handler', '', 1],
  ['those for exceptions', `process.removeAllListeners('unhandledRejection');`, 2],
])('a promise that another request rejects is not blamed on that one by %s', async (_, setUp, count) => {
  const seen = await seenByHandlers(`${setUp}
    let reject;
    run({ id: 'a' }, () => { new Promise((_, given) => (reject = given)); });
    run({ id: 'b' }, () => { setTimeout(reject, 0, new Error('boom')); });`);
  expect(seen).toEqual(Array(count).fill(Number.parseInt(process.versions.node) < 24 ? 'a' : 'none'));
});

test.each([
  ['a bound callback', `const call = run({ id: 'a' }, () => bind(fail));`],
  ['detached code', `const call = () => detach(fail);`],
  ['a job from elsewhere', `const call = () => detach(() => run({ id: 'a' }, fail));`],
])('%s that throws into another request does not blame it', async (_, setUp) => {
  expect(await seenByHandlers(`${setUp} run({ id: 'b' }, () => { setTimeout(call); });`)).toEqual([
    'none',
    'none',
  ]);
});

test('once such an exception is caught, later ones are attributed again', async () => {
  const seen = await seenByHandlers(`
    const call = run({ id: 'a' }, () => bind(fail));
    run({ id: 'b' }, () => { try { call(); } catch {} setTimeout(fail); });`);
  expect(seen).toEqual(['b', 'b']);
});

test('with no handler, the process crashes as it would without us', async () => {
  const { status, stderr } = await runScript(`
    const { run, bind } = require('throughline');
    const call = run(() => bind(() => { throw new Error('boom'); }));
    run(() => { setTimeout(call); });`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^\S*main\.cjs:3\n/);
});
