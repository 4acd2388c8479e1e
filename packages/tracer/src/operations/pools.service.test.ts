import { startPostgres, startRedis, type Service } from '#testing/services';
import { allRows, traceFixture } from '../fixtures/traces';
import type { Tree } from '../model/tree';

let services: Service[];
let pools: Awaited<ReturnType<typeof traceFixture>>;
beforeAll(async () => {
  services = await Promise.all([startPostgres(), startRedis()]);
  pools = await traceFixture('pools.cjs', ...services.map(({ url }) => url));
});
afterAll(() => Promise.all(services.map((service) => service.stop())));

const calls = (tree: Tree) =>
  allRows(tree).filter(({ operation, label }) => operation && !label.includes('connect'));
/** The first request for a path may open connections, and the second finds them open. */
const bothTimes = (path: string) => {
  expect(pools.trees(path)).toHaveLength(2);
  return pools.trees(path).map(calls);
};

test.each([
  ['/pg', ['SELECT pg_sleep(?)', 'SELECT pg_sleep($1), ? AS slow', 'SELECT ?']],
  ['/redis', ['redis SET', 'redis BLPOP', 'redis GET']],
  ['/ioredis', ['redis SET', 'redis BLPOP', 'redis GET']],
])('calls in turn are all on the path, and the slow one has the wait: %s', (path, operations) => {
  for (const rows of bothTimes(path)) {
    expect(rows).toMatchObject(
      operations.map((operation) => ({ operation, critical: true, servedBy: 'OS' })),
    );
    expect(rows[1]!.criticalWait).toBeGreaterThan(350);
    expect(rows[0]!.before).toBeLessThan(rows[1]!.init);
  }
});

test('of two queries at once, only the slow one is on the path', () => {
  for (const rows of bothTimes('/pg-together')) {
    expect(rows).toMatchObject([
      { operation: 'SELECT pg_sleep(?)', critical: false },
      { operation: 'SELECT pg_sleep(?) AS slow', critical: true },
    ]);
  }
});

test("time in the pool's queue is told apart from the query", () => {
  for (const rows of bothTimes('/pg-queue')) {
    const { queued, wait } = rows.find(({ operation }) => operation === 'SELECT ? AS behind')!;
    expect(queued).toBeGreaterThan(280);
    expect(queued).toBeLessThan(wait!);
  }
  expect(pools.stderr).toMatch(/await pg-pool\.query .* queued [\d.]+ ms.* SELECT \? AS behind\n/);
});

test('one query in a loop is an N+1, though its values are in its text', () => {
  expect(pools.stderr.match(/^N\+1 .*/gm)).toEqual(
    Array(2).fill(
      expect.stringMatching(/pools\.cjs:\d+: .* 7 times, for [\d.]+ ms in all: SELECT \? AS item\./),
    ),
  );
});

test('no value is in any output', () => {
  expect(pools.stderr + JSON.stringify(pools.traces)).not.toMatch(/secret|nothing/);
});
