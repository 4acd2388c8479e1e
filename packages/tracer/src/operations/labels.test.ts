import fc from 'fast-check';
import { httpLabel, spanLabel, sqlLabel } from './labels';

test.each([
  ['SELECT * FROM orders WHERE id = $1', 'SELECT * FROM orders WHERE id = $1'],
  [
    "select *\r\n  from t2 -- for ann\n where a = 'it''s' /* ann */ and b > -1.5e3;",
    'select * from t2 where a = ? and b > -?',
  ],
  ['SELECT "Größe" FROM größen WHERE id IN (1, 2, 0xFF)', 'SELECT "Größe" FROM größen WHERE id IN (?, …)'],
  ['SELECT $$ann$$, $1, $x$a $$ nn$x$ AS b', 'SELECT ?, $1, ? AS b'],
  ["SELECT E'a\\'nn', 'bob'", 'SELECT E?'],
  ["SELECT 'cut off", 'SELECT ?'],
  [`SELECT ${'column_name, '.repeat(9)}id FROM orders WHERE id = $1`, 'SELECT … FROM orders WHERE id = $1'],
])('%j is shown as %j', (sql, label) => {
  expect(sqlLabel(sql, 'postgresql')).toBe(label);
});

test('# begins a comment in MySQL alone, and a quote in that comment begins no string', () => {
  expect(sqlLabel("SELECT a # ann's\nFROM t WHERE b = 'secret'", 'mysql')).toBe(
    'SELECT a FROM t WHERE b = ?',
  );
  expect(sqlLabel("SELECT a #> 'secret' FROM t", 'postgresql')).toBe('SELECT a #> ? FROM t');
});

test('no string shows, whatever it holds and however its dialect escapes it', () => {
  const text = fc
    .array(fc.constantFrom('secret', "'", '"', '\\', '--', '/*', '*/', '$$', '`', '\n', ' '))
    .map((parts) => parts.join(''));
  const hidden = fc.property(text, text, (a, b) => {
    const standard = (value: string) => `'${value.replaceAll("'", "''")}'`;
    const mysql = (value: string, quote: string) => quote + value.replace(/['"\\]/g, '\\$&') + quote;
    expect(sqlLabel(`SELECT ${standard(a)} AS a, ${standard(b)}`, 'postgresql')).not.toContain('secret');
    expect(sqlLabel(`SELECT ${mysql(a, "'")} AS a, ${mysql(b, '"')}`, 'mysql')).not.toContain('secret');
  });
  fc.assert(hidden, { seed: 7, numRuns: 500 });
});

test('a URL keeps its host and the plain words of its path', () => {
  expect(
    httpLabel('GET', 'https://ann:pw@orders.test/v2/line-items/42/a%40b.c/xKqPzRwTyUiO/getUser?token=t#f'),
  ).toBe('GET https://orders.test/v2/line-items/…/…/…/getUser');
  expect(httpLabel('CONNECT', '/?token=t')).toBe('CONNECT');
});

test.each([
  [{ 'db.system.name': 'postgresql', 'db.query.text': "SELECT 'ann'" }, 'SELECT ?'],
  [{ 'db.system': 'mysql', 'db.statement': 'SELECT "ann"' }, 'SELECT ?'],
  [{ 'db.system': 'redis', 'db.statement': 'get session:ann' }, 'redis GET'],
  [
    {
      'db.system': 'mongodb',
      'db.operation': 'find',
      'db.mongodb.collection': 'users',
      'db.statement': '{"ann":1}',
    },
    'mongodb FIND users',
  ],
  [
    { 'http.request.method': 'POST', 'url.full': 'http://pay.test/cards/42?key=k' },
    'POST http://pay.test/cards/…',
  ],
  [{ 'rpc.service': 'shop.Stock', 'rpc.method': 'Reserve' }, 'shop.Stock/Reserve'],
  [{ 'db.system': 'postgresql' }, undefined],
])('a span with %j is shown as %j', (attributes, label) => {
  expect(spanLabel(attributes)).toBe(label);
});
