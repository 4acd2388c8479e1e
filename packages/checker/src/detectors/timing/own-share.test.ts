import { join } from 'node:path';
import { encode } from '@jridgewell/sourcemap-codec';
import { STACK_DEPTH } from '@throughline/loop/internal';
import { check } from '#testing/check';
import { project } from '#testing/program';
import { measureOwnShare } from './own-share';

/** A bundle of one line for each source. A line with no source has no mapping. */
function bundle(lines: Array<[source: string | undefined, code: string]>): string {
  const sources = lines.map(([source]) => source ?? 'unused.js');
  const mappings = encode(lines.map(([source], index) => (source ? [[0, index, 0, 0]] : [])));
  const map = btoa(JSON.stringify({ version: 3, sources, names: [], mappings }));
  const code = lines.map(([, text]) => text).join('\n');
  return `${code}\n//# ${'sourceMappingURL'}=data:application/json;base64,${map}`;
}

const LOADER = 'webpack://shop/webpack/bootstrap';
const chunk = join(
  project({
    'chunk.js': bundle([
      ['page.js', 'page();'],
      [undefined, 'wrapper();'],
      [LOADER, 'load();'],
    ]),
  }),
  'chunk.js',
);
const at = (file: string, line = 1) => ({ file, line, column: 1, name: '' });
const [page, wrapper, loader] = [at(chunk, 1), at(chunk, 2), at(chunk, 3)];
const library = at('/app/node_modules/framework/index.js');
const own = [page, library];
const hook = at('/app/node_modules/throughline/dist/checker/index.js');

test.each([
  ["the user's code", own, 1],
  ['a library that the user called', [library, page, library], 1],
  ["a compiler's helper that the user called", [wrapper, page], 1],
  ["a bundler's getter that the user read", [loader, page], 1],
  ['a framework alone', [library], 0.5],
  ["a bundle's wrapper", [wrapper, library], 0.5],
  ['a module that starts inside a bundle', [page, loader, library], 0.5],
  ['a module that Node loads', [at('node:internal/modules/cjs/loader'), page], 0.5],
  ['a library too deep to show its caller', Array(STACK_DEPTH).fill(library), 1],
  ['no code', [], 1],
])("beside two samples of the user's code, one of %s", (_, stack, share) => {
  expect(measureOwnShare({ kind: 'code', stacks: [own, own, stack] })).toBe(share);
});

test.each([
  ['a chain with one sample of the user', 'starved', [own, [], []], 0],
  ['a first request through our hooks', 'starved', [[hook, page], [hook, page], [library], [library]], 0],
  ['a loop through our hooks', 'code', [[library], ...Array(10).fill([hook, page])], 0.4],
  ['a native call', 'native', [own], 1],
  ['a native call of a module that starts', 'native', [[page, loader]], 0],
] as const)('%s', (_, kind, stacks, share) => {
  expect(measureOwnShare({ kind, stacks })).toBe(share);
});

test('in a bundle, a module that is slow to start is no block, and a slow handler is one', async () => {
  const spin =
    'for (const from = process.cpuUsage(); process.cpuUsage(from).user < 400_000; ) for (let i = 0; i < 1e6; i++);';
  const main = bundle([
    [LOADER, 'function load(start) { start(); }'],
    ['slow-module.js', `function start() { ${spin} }`],
    ['handler.js', `function handle() { ${spin} }`],
    ['main.js', "const { run } = require('throughline');"],
    ['main.js', 'setTimeout(() => run(() => { load(start); setTimeout(() => run(handle), 300); }), 300);'],
  ]);
  const { places } = await check(project({ 'bundle.js': main }), ['bundle.js']);
  expect(places).toEqual(['blocked handler.js:1']);
});
