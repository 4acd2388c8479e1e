import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { runScript } from '#testing/program';
import { background, current, drain, key, run } from './index';

const [tenant, kept, secret] = [key('tenant', { log: true }), key('kept'), key('secret')];

test('it has the id, the flagged keys, those in keep, and a signal of its own', async () => {
  let seen;
  await run({ id: 'r1', timeout: 1 }, async () => {
    for (const each of [tenant, kept, secret]) each.set(each.name);
    await once(current()!.signal, 'abort');
    const work = async () => {
      await sleep(1);
      const { id, name, ended, signal } = current()!;
      seen = [id, name, ended, signal.aborted, tenant.get(), kept.get(), secret.get()];
    };
    void background('audit', work, { keep: [kept] });
  });
  expect(await drain()).toEqual({ unfinished: [] });
  expect(seen).toEqual(['r1', 'audit', false, false, 'tenant', 'kept', undefined]);
});

test('drain waits for work that other work starts', async () => {
  const done: string[] = [];
  void background('first', async () => {
    await sleep(1);
    void background('second', () => sleep(5).then(() => done.push('second')));
  });
  await drain();
  expect(done).toEqual(['second']);
});

test('drain aborts at its deadline, and names what did not finish', async () => {
  let reason;
  const work = run({ id: 'r2' }, () => [
    background('slow', async () => {
      const { signal } = current()!;
      await once(signal, 'abort');
      reason = signal.reason.name;
    }),
  ]);
  expect(await drain({ timeout: 5 })).toEqual({ unfinished: [{ id: 'r2', name: 'slow' }] });
  await Promise.all(work);
  expect(reason).toBe('TimeoutError');
});

test('keep takes keys alone', () => {
  expect(() => background('a', () => {}, { keep: ['kept'] as never })).toThrow(
    'an array of keys made by key()',
  );
});

test('a failure is reported with the id, forges no line, and does not end the process', async () => {
  const { status, stderr } = await runScript(`
    const { run, background } = require('throughline');
    run({ id: 'r3' }, () => {
      background('sync', () => { throw new Error('one\\nforged \\x1b[2J'); });
      background('async', async () => { throw undefined; });
    });`);
  expect(status).toBe(0);
  expect(stderr.split('\n').filter((line) => /^\S/.test(line))).toEqual([
    'throughline: Background work "sync" of request r3 failed.',
    'throughline: Background work "async" of request r3 failed.',
  ]);
  expect(stderr).toContain('    forged \\u001b[2J');
});

test('running work keeps no hold on its request', async () => {
  const { stdout } = await runScript(
    `const { run, key, background } = require('throughline');
    const wait = () => new Promise((resolve) => setTimeout(resolve, 60000));
    let ref;
    run({ timeout: 60000 }, () => { const body = {}; ref = new WeakRef(body); key('body').set(body); background('long', wait); });
    setTimeout(() => { gc(); console.log(ref.deref()); process.exit(); }, 10);`,
    ['--expose-gc'],
  );
  expect(stdout).toBe('undefined\n');
});
