// The hooks on Node's and undici's private APIs: when one has moved, in a bundle, and after stop().
import { join } from 'node:path';
import { build } from 'esbuild';
import { node, project } from '#testing/program';

const fixture = (name: string) => join(__dirname, 'fixtures/outbound', name);

test.each([
  ['nothing', 'abc', ''],
  ['queue', 'a--', "The queue of undici's pools"],
  ['opts', 'a--', "The queue of undici's pools"],
  ['client', 'abc', ''],
  ['callbacks', 'abc', ''],
  ['headers', 'abc', "undici's request.headers"],
  ['publish', 'abc', "undici's use of publish()"],
  ['init', 'abc', 'EventEmitter.init'],
  ['_storeHeader', 'abc', "ClientRequest's _storeHeader"],
  ['addRequest', 'abc', "Agent's addRequest"],
  ['_getActiveHandles', 'abc', 'process._getActiveHandles'],
  ['res', 'abc', "ClientRequest's res"],
])('with %s moved, calls go out under their own id or none', async (name, pooled, reported) => {
  const { stdout, stderr } = await node([fixture('moved.cjs'), name]);
  expect(stderr.replace(/^throughline: (.*) is not as this release expects.*\n$/, '$1')).toBe(reported);
  expect(stdout).toBe(`pool ${pooled}\nretry abc\nhttp abc\n`);
});

test('a bundled undici is followed too', async () => {
  const folder = project({});
  const outfile = join(folder, 'main.cjs');
  await build({
    entryPoints: [fixture('bundled.cjs')],
    outfile,
    bundle: true,
    platform: 'node',
    minify: true,
  });
  expect(await node([outfile, 'agent'])).toMatchObject({ stdout: '1 abcd\n2 abcd\n', stderr: '' });
  // A pool that was in use before propagate() is found only as it next connects or drains.
  expect((await node([outfile, 'warm pool'])).stdout).toMatch(/^1 [a-][b-][c-][d-]\n2 abcd\n$/);
  // Nobody noted who made the calls that were waiting by then.
  for (const mode of ['busy pool', 'connecting pool'])
    expect(await node([outfile, mode])).toMatchObject({ stdout: '---\n', stderr: '' });
});

test('stop() undoes every patch, and propagate() works again after it', async () => {
  const all = 'EventEmitter,created,Agent,ClientRequest,DispatcherBase,FixedQueue,Request';
  const { stdout } = await node([fixture('stop.cjs')]);
  expect(stdout).toBe([1, 2].map((round) => `${round} r1 ${all} true\n${round} -  false\n`).join(''));
});
