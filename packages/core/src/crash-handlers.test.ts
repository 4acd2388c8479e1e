import { join } from 'node:path';
import { node, runScript } from '#testing/program';

const fixture = (name: string) => join(__dirname, 'fixtures', name);
const seenIn = async (scene: string) =>
  (await node([fixture('crash-handlers.cjs'), scene])).stdout.trim().split('\n');

test('a timer that throws is seen in its own request', async () => {
  expect(await seenIn('timer')).toEqual(['a', 'a']);
});

test.each(['rejection', 'rejection as an exception', 'emit restored', 'late handler', 'exit at a rejection'])(
  'a promise that another request rejects is not blamed on that one: %s',
  async (scene) => {
    expect(await seenIn(scene)).toEqual([Number.parseInt(process.versions.node) < 24 ? 'a' : 'none']);
  },
);

test.each(['bound', 'detached', 'job'])(
  '%s code that throws into another request does not blame it',
  async (scene) => {
    expect(await seenIn(scene)).toEqual(['none', 'none']);
  },
);

test('a capture callback does not see the other request, which then goes on in its own context', async () => {
  expect(await seenIn('captured')).toEqual(['none', 'b']);
});

test("a crash's exit listeners do not see the other request", async () => {
  expect(await seenIn('exit at an exception')).toEqual(['none']);
});

test('once such an exception is caught, later ones are attributed again', async () => {
  expect(await seenIn('caught')).toEqual(['b', 'b']);
});

test('handlers can still be listed, removed and added for one call', async () => {
  expect(await seenIn('once and off')).toEqual(['print,other', 'none', '0']);
});

test.each(['run', 'nested', 'from', 'scoped', 'with', 'generator', 'bind'])(
  "a crash inside %s shows the user's line",
  async (way) => {
    const { status, stderr } = await node([fixture('throws.cjs'), way]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^\s*\S*throws\.cjs:5\n +throw 'no config'/);
  },
);

test('a library that replaces the methods of process, as Next.js does, sees no handler removed', async () => {
  const { stdout } = await runScript(`
    const { run } = require('throughline');
    const filter = () => {};
    process.on('unhandledRejection', filter).on('uncaughtException', filter);
    const { removeListener } = process;
    let removed = 0;
    process.removeListener = function (...args) {
      removed++;
      return removeListener.apply(this, args);
    };
    run(() => {
      try {
        run({ from: undefined }, () => { throw new Error('crosses requests'); });
      } catch {}
    });
    const [raw] = process.rawListeners('unhandledRejection');
    console.log(removed, raw !== filter, process.listeners('unhandledRejection').map((each) => each === filter));`);
  expect(stdout).toBe('0 true [ true ]\n');
});
