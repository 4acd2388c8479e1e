// Each `ts` or `js` block in the docs and in an @example is a whole program, unless it is marked as a fragment.
// A `text` block directly after it is its stdout and then its stderr, with `...` for anything. Without one, it writes
// nothing to stderr.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { node, project, root } from '#testing/program';
import { filesUnder, packageNames, readManifest, sourceFiles } from '../scripts/workspace';

const read = (path: string) => ({ path, text: readFileSync(join(root, path), 'utf8') });
const pages = ['README.md', 'CHANGELOG.md', ...filesUnder(join(root, 'docs')).map((file) => `docs/${file}`)]
  .filter((path) => path.endsWith('.md'))
  .map(read);
const sources = packageNames()
  .flatMap(sourceFiles)
  .map(read)
  .map(({ path, text }) => ({ path, text: text.replaceAll(/^ *\*(?: |$)/gm, '') }));

const PROGRAM = /^```(ts|js)\n([^]*?)^```\n(?:\n?```text\n([^]*?)^```)?/gm;
const programs = [...pages, ...sources].flatMap(({ path, text }) =>
  [...text.matchAll(PROGRAM)].map(({ 1: language, 2: code, 3: output, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const system = /\brequire\(['"]/.test(code!) && !/^import /m.test(code!) ? 'c' : 'm';
    return { file: `${path.replaceAll(/\W/g, '-')}-${line}.${system}${language}`, code: code!, output };
  }),
);
const compilerOptions = {
  noEmit: true,
  strict: true,
  skipLibCheck: true,
  experimentalDecorators: true,
  module: 'nodenext',
  types: ['node'],
};
const cwd = project({
  'tsconfig.json': JSON.stringify({ compilerOptions }),
  ...Object.fromEntries(programs.map(({ file, code }) => [file, code])),
});

function outputPattern(shown: string) {
  const pieces = shown.split('...').map((piece) => piece.replaceAll(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${pieces.join('[^]*')}$`);
}

test('the TypeScript compiles', async () => {
  const { status, stdout } = await node([join(root, 'node_modules/typescript/bin/tsc')], { cwd });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test.each(programs)('$file prints what is shown, and exits by itself', async ({ file, output }) => {
  const { status, stdout, stderr } = await node(file.endsWith('ts') ? ['--import', 'tsx', file] : [file], {
    cwd,
  });
  expect(output === undefined ? stderr : stdout + stderr).toMatch(outputPattern(output ?? ''));
  expect(status).toBe(0);
});

const subpaths = Object.keys(readManifest('.').exports!).filter((path) => !/register$|\.json$/.test(path));

test.each(subpaths)('each function of %s has an @example', async (subpath) => {
  const specifier = `throughline${subpath.slice(1)}`;
  const { stdout } = await node(['-p', `Object.keys(require('${specifier}')).join()`], { cwd });
  const examples = programs.filter(
    ({ file, code }) => file.startsWith('packages') && code.includes(`'${specifier}'`),
  );
  const names = stdout.trim().split(',');
  expect(names.filter((name) => !examples.some(({ code }) => name !== '' && code.includes(name)))).toEqual(
    [],
  );
});

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file === '' ? page : join(dirname(page), file!);
  if (anchor === undefined || !existsSync(join(root, target))) return existsSync(join(root, target));
  const headings = read(target).text.match(/(?<=^#+ ).*/gm) ?? [];
  return headings.some(
    (heading) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-') === anchor,
  );
}

test.each(pages)('the links in $path lead somewhere', ({ path, text }) => {
  const links = [...text.matchAll(/\]\((?!https?:)([^)]+)/g)].map((match) => match[1]!);
  expect(links.filter((link) => !leadsSomewhere(path, link))).toEqual([]);
});
