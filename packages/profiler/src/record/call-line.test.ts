import { join } from 'node:path';
import { project } from '#testing/program';
import { findCallLine } from './call-line';

const source = `app.get('/a', async (req, res) => {
  // parse() is slow
  const body = library.parse(req.body);
  log(1);
  log(2);
});
const other = () => render();`;

test.each([
  [1, 'parse', 3],
  [1, 'log', undefined],
  [1, 'render', undefined],
  [1, '', undefined],
  [7, 'render', 7],
])('from line %i, the call of "%s" is at %s', (functionLine, callee, line) => {
  expect(findCallLine(join(project({ 'a.js': source }), 'a.js'), functionLine, callee, new Map())).toBe(line);
});

test.each([
  [{ 4: 1, 5: 9 }, 5],
  [{ 5: 1 }, undefined],
  [{ 4: 8, 5: 9 }, undefined],
])('of two calls, with the samples %j by line, the one that took the time is at %s', (samples, line) => {
  const byLine = new Map(Object.entries(samples).map(([at, count]) => [Number(at), count]));
  expect(findCallLine(join(project({ 'a.js': source }), 'a.js'), 1, 'log', byLine)).toBe(line);
});
