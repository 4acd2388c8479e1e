import { transformSync } from 'esbuild';
import { rewrite } from './rewrite';

function toSection(line: number, sourcefile: string, source: string) {
  const { code, map } = transformSync(source, { minifyWhitespace: true, sourcemap: true, sourcefile });
  return { code, section: { offset: { line, column: 0 }, map: JSON.parse(map) } };
}

test("in a bundle with an index map, only the user's functions and their wrapper are rewritten", () => {
  const own = toSection(1, 'src/orders.js', '\n\nfunction own() { return 1; }');
  const library = toSection(2, 'node_modules/pool/index.js', 'function library() { return 2; }');
  const map = btoa(JSON.stringify({ version: 3, sources: [], sections: [own.section, library.section] }));
  const bundle = `(() => {\n${own.code}${library.code}})();\n//# ${'sourceMappingURL'}=data:application/json;base64,${map}`;
  const lines = rewrite(bundle, '/app/chunk.js').code.split('\n');
  expect(lines.slice(0, 3).map((line) => line.includes('.enter('))).toEqual([true, true, false]);
  expect(lines[0]).toContain('/app/src/orders.js');
});

test.each([
  ['src/', true],
  ['node_modules/pool/', false],
])("a source is judged by its whole path, with the map's sourceRoot %s", (sourceRoot, isRewritten) => {
  const { code } = transformSync('function take() { return 1; }', {
    sourcemap: 'inline',
    sourcefile: 'index.js',
    sourceRoot,
  });
  expect(rewrite(code, '/app/chunk.js').code !== code).toBe(isRewritten);
});
