import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { project } from '#testing/program';
import { locateCode } from './location';

test("a block in a compiler's helper is at the line that called the helper", () => {
  const cwd = project({ 'main.js': '\n\nconsole.log({ ...process.env });' });
  const file = join(cwd, 'out.js');
  const options = { entryPoints: ['main.js'], outfile: file, sourcemap: true, target: 'es2017' };
  buildSync({ ...options, absWorkingDir: cwd });
  const lines = readFileSync(file, 'utf8').split('\n');
  const at = (text: string) => {
    const index = lines.findIndex((line) => line.includes(text));
    return { file, line: index + 1, column: lines[index]!.indexOf(text) + 1, name: '' };
  };
  const [helper, caller] = [at('for (var prop in'), at('__spreadValues({}')];
  expect(locateCode([[helper, caller]])).toMatchObject({ file: join(cwd, 'main.js'), line: 3 });
  expect(locateCode([[helper]])).toMatchObject({ file, line: helper.line });
});
