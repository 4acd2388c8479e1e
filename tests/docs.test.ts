// Each `ts` or `js` block in the docs and in an @example is a whole program, unless it is marked as a fragment.
// A `text` block directly after it is its stdout and then its stderr, with `...` for anything. Without one, it writes
// nothing to stderr.
import { cpSync, readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { node, project, root, start } from '#testing/program';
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

/** The files that a user gets. A copy with no scripts is packed, since npm 10 runs `prepare` despite --ignore-scripts. */
async function listShippedFiles(): Promise<string[]> {
  const manifest: { files: string[] } = JSON.parse(read('package.json').text);
  const copy = project({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const entry of ['README.md', 'LICENSE', ...manifest.files.filter((each) => !each.startsWith('!'))])
    cpSync(join(root, entry), join(copy, entry), {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  const pack = start('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], { cwd: copy });
  const { status, stdout, stderr } = await pack.exit;
  if (status !== 0) throw new Error(`npm pack exited ${status}:\n${stderr}`);
  return JSON.parse(stdout)[0].files.map(({ path }: { path: string }) => path);
}

function leadsSomewhere(page: string, link: string, shipped: string[]) {
  const [file, anchor] = link.split('#');
  const target = file === '' ? page : posix.join(posix.dirname(page), file!);
  if (anchor === undefined) return shipped.some((path) => path === target || path.startsWith(`${target}/`));
  if (!shipped.includes(target)) return false;
  const headings = read(target).text.match(/(?<=^#+ ).*/gm) ?? [];
  return headings.some(
    (heading) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-') === anchor,
  );
}

test('the links in each shipped page lead to a file, folder or heading in the package', async () => {
  const shipped = await listShippedFiles();
  expect(shipped).toEqual(expect.arrayContaining(pages.map(({ path }) => path)));
  const broken = shipped
    .filter((path) => path.endsWith('.md'))
    .map(read)
    .flatMap(({ path, text }) =>
      [...text.matchAll(/\]\((?!https?:)([^)]+)/g)]
        .map((match) => match[1]!)
        .filter((link) => !leadsSomewhere(path, link, shipped))
        .map((link) => `${path}: ${link}`),
    );
  expect(broken).toEqual([]);
});
