// Each `ts` or `js` block in the docs is a whole program, unless it is marked as a fragment.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { node, project, root } from '#testing/program';
import { filesUnder } from '../scripts/workspace';

const pages = ['README.md', ...filesUnder(join(root, 'docs')).map((file) => `docs/${file}`)]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

const programs = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```(ts|js)\n([^]*?)^```/gm)].map(({ 1: language, 2: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const system = /\brequire\(['"]/.test(code!) && !/^import /m.test(code!) ? 'c' : 'm';
    return { file: `${page.replaceAll(/\W/g, '-')}-${line}.${system}${language}`, code: code! };
  }),
);
const cwd = project(Object.fromEntries(programs.map(({ file, code }) => [file, code])));

test('the TypeScript compiles', async () => {
  const files = programs.map(({ file }) => file).filter((file) => file.endsWith('ts'));
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  expect(files).not.toEqual([]);
  expect(
    await node([join(root, 'node_modules/typescript/bin/tsc'), ...flags, ...files], { cwd }),
  ).toMatchObject({ status: 0, stdout: '' });
});

test.each(programs)('$file runs, and exits by itself', async ({ file }) => {
  const { status, stderr } = await node(file.endsWith('ts') ? ['--import', 'tsx', file] : [file], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.any(String) });
});

test.each(pages)('the links in $page lead somewhere', ({ page, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]!);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});
