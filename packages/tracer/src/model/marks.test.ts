import { traced } from '../fixtures/traces';
import { buildTree, walkRows } from './tree';

/** Serves one request with a handler that is on line 2. The client leaves after `patience` ms. */
async function marksOfHandler(handler: string, patience = 30_000) {
  const traces =
    await traced(`const http = require('node:http'), spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
    const server = http.createServer(async (req, res) => { ${handler} });
    server.on('request', (req) => setTimeout(() => client.destroy(), ${patience}).unref());
    let client;
    server.listen(0, '127.0.0.1', () => {
      client = http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (res) => res.resume());
      client.on('error', () => {}).on('close', () => server.close());
    });`);
  const tree = buildTree(traces[0]!);
  const rows = [...walkRows(tree.rows)].map(({ row }) => row);
  // A busy machine can stretch any callback into a block.
  return tree.marks
    .filter(({ rule }) => rule !== 'blocked')
    .map((mark) => [
      mark.rule,
      mark.line,
      rows.find(({ marks }) => marks.includes(mark))?.label,
      mark.fix !== '',
    ]);
}

test('marks an interval that goes on, and not one that is cleared', async () => {
  const interval = 'const timer = setInterval(() => {}, 5000).unref();';
  expect(await marksOfHandler(`${interval} res.end();`)).toEqual([['outlived', 2, 'setInterval 5 s', true]]);
  expect(await marksOfHandler(`${interval} res.on('close', () => clearInterval(timer)).end();`)).toEqual([]);
});

test('marks a chain of ticks, and not one of immediates', async () => {
  const chain = (requeue: string) =>
    `let left = 150; const work = () => (spin(2), --left ? ${requeue}(work) : res.end()); work();`;
  expect(await marksOfHandler(chain('process.nextTick'))).toContainEqual([
    'starved',
    2,
    'process.nextTick',
    true,
  ]);
  expect(await marksOfHandler(chain('setImmediate'))).toEqual([]);
});

test('marks a loop of awaits that never lets the loop turn', async () => {
  const marks = await marksOfHandler('for (let i = 0; i < 150; i++) { await i; spin(2); } res.end();');
  expect(marks).toContainEqual(['starved', 2, expect.stringContaining('await'), true]);
});

test('marks a request that is stuck, and not one that is slow', async () => {
  const waitFor = (executor: string) => marksOfHandler(`await new Promise(${executor}); res.end();`, 200);
  expect(await waitFor('() => {}')).toEqual([['unfinished', 2, 'await new Promise', true]]);
  expect(await waitFor('(resolve) => setTimeout(resolve, 400)')).toEqual([]);
});
