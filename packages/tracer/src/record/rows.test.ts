// What the rows of real programs say.
import { traceFiles } from '#testing/trace';

const treeOf = async (source: string) => (await traceFiles({ 'main.cjs': source })).stderr;

test('a timer has the delay that was asked for, and setTimeout works as before', async () => {
  const tree = await treeOf(`setTimeout(() => {}, 0);
    setTimeout(() => {});
    setTimeout(() => {}, 1);
    require('node:util').promisify(setTimeout)(3);`);
  const delays = [1, 2, 3, 4].map(
    (line) => new RegExp(`setTimeout (\\d) ms +main.cjs:${line}`).exec(tree)?.[1],
  );
  expect(delays).toEqual(['0', '0', '1', '3']);
});

test('timers of one line with different delays claim neither, and span both', async () => {
  const tree = await treeOf(`[1, 300].map((delay) => require('node:timers/promises').setTimeout(delay));`);
  const [, before, after] = /setTimeout ×2 +main\.cjs:1 +\S+ +(\S+) +(\S+)/.exec(tree)!;
  expect(Number(after)).toBeGreaterThan(290);
  expect(Number(before)).toBeLessThan(Number(after));
});

test('a worker has a row', async () => {
  const tree = await treeOf(`new (require('node:worker_threads').Worker)('', { eval: true });`);
  expect(tree).toMatch(/new Worker +main\.cjs:1 +\S+ +\d/);
});

test('a timer is not charged with the response that follows it', async () => {
  const tree = await treeOf(`const http = require('node:http');
    const server = http.createServer((req, res) => { setTimeout(() => {}, 60_000).unref(); res.end('x'); });
    server.listen(0, '127.0.0.1', () =>
      http.get({ ...server.address(), host: '127.0.0.1', agent: false }, (res) => { res.resume(); server.close(); }));`);
  expect(tree).toMatch(/setTimeout 60 s +main\.cjs:2 +\S+ +- +- +- +outlives the request\n/);
});

test('an await is at its own line each time, wherever its promise was made', async () => {
  const { traces } = await traceFiles({
    'main.cjs': `(async () => { for (let n = 0; n < 4; n++) {
      await Promise.resolve(n);
      const kept = Promise.resolve(n);
      if (n % 2) await kept;
      else await kept;
    } })();`,
  });
  const awaits = traces[0]!.resources.filter(({ name }) => name === 'await');
  expect(awaits.map(({ line }) => line)).toEqual([2, 5, 2, 4, 2, 5, 2, 4]);
});

test('a promisified function is one row, under its own name', async () => {
  const tree = await treeOf(`const gzip = require('node:util').promisify(require('node:zlib').gzip);
    (async () => { for (const text of ['a', 'b']) await gzip(text); })();`);
  expect(tree.match(/─ .*/g)).toEqual([
    expect.stringMatching(/await zlib\.gzip ×2 +main\.cjs:2 .*thread pool/),
  ]);
});

test('code that a test runner compiled in memory has the lines of its source', async () => {
  const tree = await traceFiles({
    'main.cjs': `const map = { version: 3, sources: ['source.js'], mappings: 'AAOA', names: [] };
      const comment = '//# source' + 'MappingURL=data:application/json;base64,' + btoa(JSON.stringify(map));
      require('node:vm').runInThisContext('setTimeout(() => {}, 20);\\n' + comment, __dirname + '/source.js');`,
    'source.js': `${'\n'.repeat(7)}setTimeout(() => {}, 20);`,
  });
  expect(tree.stderr).toMatch(/setTimeout 20 ms +source\.js:8 /);
});
