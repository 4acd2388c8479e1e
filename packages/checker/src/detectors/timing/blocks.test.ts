import { diagnose } from '@throughline/rules';
import { describeCall } from './blocks';

const PARSER = Array<string>(6).fill('/app/node_modules/parser/index.js');

test.each<[string, string[], number, RegExp]>([
  ['execSync(command);', ['', 'node:child_process', 'node:child_process'], 150, /^Use the asynchronous form/],
  ['while (!isDone()) step();', [], 150, /^Move the work/],
  ['const response = await fetch(url);', ['node:internal/deps/undici/undici'], 900, /^$/],
  ['const response = await fetch(url);', [], 900, /^$/],
  ['const page = await render(text);', PARSER, 150, /^$/],
  ['const page = await render(text);', PARSER, 900, /^The library does this work/],
])('a lone block at `%s` under %j, of %i ms', (source, files, duration, fix) => {
  const call = describeCall(
    source,
    files.map((file) => ({ file })),
  );
  const blocks = [{ file: 'a.js', line: 1, request: 'a', duration, work: duration, ...call }];
  expect(diagnose({ blocks })[0]?.fix ?? '').toMatch(fix);
});
