import { basename, join } from 'node:path';
import { project } from '#testing/program';
import { createStackTable } from './stack-table';

const files = {
  'main.js':
    'function total(items) {\n  for (const item of items)\n    price(item);\n}\n\nrest();\n\nmore();',
  'price.js': `function price(item) {${'\n'.repeat(7)}}`,
};

/** Where the samples of `total` are put, when V8 gives this line for them. */
function place(line: number): string {
  const cwd = project(files);
  const node = (id: number, functionName: string, file: string, lines: number[], children: number[]) => ({
    id,
    callFrame: { functionName, url: join(cwd, file), scriptId: file, lineNumber: 0, columnNumber: 14 },
    hitCount: lines.length,
    positionTicks: lines.map((each) => ({ line: each, ticks: 1 })),
    children,
  });
  const table = createStackTable();
  const code = table.add([
    node(1, '(root)', '', [], [2]),
    node(2, 'total', 'main.js', [line], [3]),
    node(3, 'price', 'price.js', [2, 6], []),
  ]);
  const frame = table.frames[code.get(2)!.frames[0]![0]!]!;
  return `${basename(frame.file)}:${frame.line} ${frame.name}`;
}

test.each([
  ['its own line', 3, 'main.js:3 total'],
  ['its own line, though the callee has one of that number', 2, 'main.js:2 total'],
  ['the line of an inlined callee', 6, 'price.js:6 price'],
  ['a line past the end of its file', 139, 'main.js:1 total'],
])("a function's sample on %s", (_, line, expected) => {
  expect(place(line)).toBe(expected);
});
