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
  expect(findCallLine(join(project({ 'a.js': source }), 'a.js'), functionLine, callee)).toBe(line);
});
