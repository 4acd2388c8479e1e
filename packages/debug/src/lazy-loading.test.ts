import { cli, node, project } from '#testing/program';

const LIST = "process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));";
const cwd = project({ 'list.cjs': LIST, 'main.cjs': '' });

async function listLoaded(args: string[]): Promise<string[]> {
  const { stdout, status } = await node(['--require', './list.cjs', ...args], { cwd });
  expect(status).toBe(0);
  const names = stdout.match(
    /(?<=dist[/\\])(?:tracer|checker|profiler)(?=[/\\]index)|(?<=@babel[/\\])parser/g,
  );
  return [...new Set(names)].sort();
}

test.each([
  ["require('throughline/debug')", []],
  ["require('throughline/debug').startTracer({ onTrace() {} }).stop()", ['tracer']],
  ["require('throughline/debug').checkContexts(() => require('throughline').run(() => {}))", ['checker']],
])('%s loads %j, and no parser', async (source, tools) => {
  expect(await listLoaded(['-e', source])).toEqual(tools);
});

test.each([
  ['--version', []],
  ['check --help', ['checker']],
  ['trace --help', ['tracer']],
])('throughline %s loads %j', async (args, tools) => {
  expect(await listLoaded([cli, ...args.split(' ')])).toEqual(tools);
});

test('the parser is loaded once a file is rewritten', async () => {
  expect(await listLoaded(['--require', 'throughline/debug/register', 'main.cjs'])).toEqual([
    'checker',
    'parser',
  ]);
});
