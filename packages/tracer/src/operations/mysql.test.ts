import { allRows, traceFixture } from '../fixtures/traces';

let mysql: Awaited<ReturnType<typeof traceFixture>>;
beforeAll(async () => {
  mysql = await traceFixture('mysql.cjs');
});

test("a query has its statement with no values, and its time in the pool's queue", () => {
  const rows = allRows(mysql.tree('/queue'));
  const statements = rows.flatMap(({ operation }) => operation ?? []);
  expect(statements).toEqual(['UPDATE users SET name = ?', 'UPDATE orders SET note = ?']);
  const second = rows.findLast(({ operation }) => operation)!;
  expect(second.critical).toBe(true);
  expect(second.queued).toBeGreaterThan(90);
  expect(second.wait! - second.queued!).toBeGreaterThan(90);
  expect(mysql.stderr + JSON.stringify(mysql.traces)).not.toContain('secret');
});

test('a query that fails with no callback and no listener is still an uncaught exception', () => {
  expect(mysql.stdout).toBe('uncaught: No such table\n');
});
