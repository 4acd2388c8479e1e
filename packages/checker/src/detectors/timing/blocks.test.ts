import { isInLibrary } from './blocks';

test.each([
  [['', 'node:child_process', 'node:child_process'], false],
  [['node:internal/deps/undici/undici'], true],
  [Array<string>(6).fill('/app/node_modules/parser/index.js'), true],
])('a block under %j is inside a library: %s', (files, expected) => {
  expect(isInLibrary(files.map((file) => ({ file })))).toBe(expected);
});
