import { join } from 'node:path';
import { project } from '#testing/program';
import { findCycles, readImportGraph } from './import-graph';

function cyclesAmong(files: Record<string, string>) {
  const graph = readImportGraph([join(project(files), 'a.ts')]);
  return findCycles(graph).map((cycle) => cycle.map((file) => file.at(-4)).join(''));
}

const importing = (...names: string[]) => names.map((name) => `import './${name}';`).join('\n');

test('finds a cycle of three files', () => {
  const cycles = cyclesAmong({ 'a.ts': importing('b'), 'b.ts': importing('c'), 'c.ts': importing('a') });
  expect(cycles).toEqual([expect.stringMatching(/^(abca|bcab|cabc)$/)]);
});

test('two ways to one file are no cycle', () => {
  expect(cyclesAmong({ 'a.ts': importing('b', 'c'), 'b.ts': importing('c'), 'c.ts': '' })).toEqual([]);
});

test('an import of a type closes no cycle', () => {
  const files = { 'a.ts': `${importing('b')} export type A = 1;`, 'b.ts': "import type { A } from './a';" };
  expect(cyclesAmong(files)).toEqual([]);
});
