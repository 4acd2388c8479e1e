import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cli, node, project, start } from '#testing/program';
import { until } from '#testing/timing';
import { addTimer, shop } from './fixtures/shop';

const CLIENT = [process.execPath, 'client.js'];
const BASELINE = ['--baseline', 'known.json'];
const UPDATE = [...BASELINE, '--update-baseline'];
const HEALTHY = "require('throughline').run(() => {});";

const gate = (cwd: string, flags: string[], command = CLIENT, env = {}) =>
  node([cli, 'check', ...flags, '--', ...command], { cwd, env: { GITHUB_ACTIONS: '', ...env } });
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

describe('a baseline', () => {
  let saved: string;
  let updateStatus: number | null;
  const withBaseline = (edit?: (orders: string) => string, text = saved) =>
    shop(edit, { 'known.json': text });

  beforeAll(async () => {
    const cwd = shop();
    ({ status: updateStatus } = await gate(cwd, UPDATE));
    saved = read(cwd, 'known.json');
  });

  test('holds no line number, count, id or absolute path', () => {
    expect(updateStatus).toBe(0);
    const place = { file: 'orders.js', within: 'exports.order = function order(res) {' };
    expect(JSON.parse(saved)).toEqual({
      version: 1,
      known: [
        { rule: 'crossed', source: 'waiting.push(() => res.end(current().id));', ...place },
        { rule: 'outlived', source: 'setInterval(() => {}, 60_000).unref();', ...place },
      ],
    });
  });

  test('passes known findings in another folder, after their lines have moved and been formatted', async () => {
    const cwd = withBaseline((orders) => `\n\n${orders.replaceAll('  ', '\t').replaceAll(';\n', '\r\n')}`);
    const { status, stderr } = await gate(cwd, BASELINE);
    expect(stderr).toContain('no new findings, 2 in the baseline');
    expect(stderr).not.toContain('Fix:');
    expect(status).toBe(0);
  });

  test('fails on a copy of a known line', async () => {
    const { status, stderr } = await gate(withBaseline(addTimer), BASELINE);
    expect(stderr).toContain('1 new finding, 2 in the baseline');
    expect(status).toBe(1);
  });

  test('names the copy, and not the known line, if it is in another function', async () => {
    const copy = 'function poll() {\n  setInterval(() => {}, 60_000).unref();\n}\n';
    const { stderr } = await gate(
      withBaseline((orders) => copy + orders.replace('answer();', '$& poll();')),
      BASELINE,
    );
    expect(stderr.match(/^outlived.*/gm)).toEqual(['outlived  orders.js:2']);
  });

  test('names a finding that is gone, and passes', async () => {
    const { status, stderr } = await gate(
      withBaseline((orders) => orders.replace(/setInterval.*/, '')),
      BASELINE,
    );
    expect(stderr).toContain('gone: outlived  orders.js  setInterval(');
    expect(status).toBe(0);
  });

  test('gives the same result after edits by hand', async () => {
    const known = JSON.parse(saved).known.map(({ rule, file, source }: any) => ({
      why: 'old',
      source: `  ${source}`,
      file: `.\\${file}`,
      rule: ` ${rule.toUpperCase()}`,
    }));
    const text = `\uFEFF${JSON.stringify({ known: known.reverse(), version: 1 }, undefined, '\t').replaceAll('\n', '\r\n')}`;
    expect(await gate(withBaseline(undefined, text), BASELINE)).toMatchObject({ status: 0 });
  });

  test.each<[string, (text: string) => string, string]>([
    ['is cut off', (text) => text.slice(0, 80), 'is cut off'],
    ['has a merge conflict', (text) => text.replace('    {', '<<<<<<< HEAD\n    {'), 'merge conflict'],
    ['has a misspelt rule', (text) => text.replace('crossed', 'crosed'), 'known[0].rule is not'],
    ['lacks a field', (text) => text.replace('"source"', '"sauce"'), 'known[0].source is missing'],
    ['is newer', (text) => text.replace('1', '2'), 'newer baseline'],
    ['is a findings file', () => '{"version":1,"findings":[]}', 'is a findings file'],
  ])('that %s is refused, and not overwritten', async (_, damage, cause) => {
    const cwd = withBaseline(undefined, damage(saved));
    expect(await gate(cwd, UPDATE)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(read(cwd, 'known.json')).toBe(damage(saved));
  });

  test.each([
    ['fails', `${HEALTHY} process.exitCode = 7;`, 7],
    ['has no request', '', 3],
  ])('is not updated by a run that %s', async (_, source, status) => {
    const cwd = project({ 'client.js': source, 'known.json': saved });
    expect(await gate(cwd, UPDATE)).toMatchObject({
      status,
      stderr: expect.stringContaining('left as it was'),
    });
    expect(read(cwd, 'known.json')).toBe(saved);
  });
});

test.each([
  [['--fail-on', 'blocked,starved'], 0, '2 findings outside --fail-on'],
  [['--fail-on', 'Blocked, CROSSED', '--fail-on=lost'], 1, '1 finding, 1 finding outside --fail-on'],
  [['--fail-on', 'crosed'], 2, '"crosed", which is not a rule'],
  [['--fail-on', ''], 2, 'names no rule'],
  [['--fail-on', 'lost,', 'crossed'], 2, 'Put no spaces'],
  [['--update-baseline'], 2, 'has no file to write'],
  [BASELINE, 2, 'there is no such file'],
  [[...UPDATE, '--json', './known.json'], 2, 'Two options name the file'],
])('%j exits with %i', async (flags, status, text) => {
  const cwd = shop();
  expect(await gate(cwd, flags)).toMatchObject({ status, stderr: expect.stringContaining(text) });
  expect(existsSync(join(cwd, 'known.json'))).toBe(false);
});

test("annotations have paths from the repository's top, and a request's id stays text", async () => {
  const cwd = project({
    'a,b.js': `const { run, current } = require('throughline'); let callback; process.stdout.write('no line end');
      run({ id: '100%\\n::warning::x' }, () => { const unit = 'ms'; callback = () => [unit, current()]; });
      run(() => [1].forEach(callback));`,
  });
  const env = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: dirname(cwd) };
  const { stdout } = await gate(cwd, [], [process.execPath, 'a,b.js'], env);
  expect(stdout).toMatch(
    /^no line end\n::error file=app\/a%2Cb\.js,line=2,title=throughline crossed::.*100%25\\n.*%0AFix: .*\n$/,
  );
});

test('SARIF passes its schema, and its fingerprints survive moved lines and another folder', async () => {
  const load = createRequire(require.resolve('@microsoft/jest-sarif'));
  const Ajv = load('ajv');
  const ajv = new Ajv({ schemaId: 'auto', allErrors: true });
  ajv.addMetaSchema(load('ajv/lib/refs/json-schema-draft-04.json'));
  const validate = ajv.compile(load('./schemas/sarif-2.1.0-rtm.5.json'));
  async function getResults(cwd: string, flags: string[] = []) {
    await gate(cwd, ['--sarif', 'out.sarif', ...flags]);
    const log = JSON.parse(read(cwd, 'out.sarif'));
    expect(validate(log) || validate.errors).toBe(true);
    expect(read(cwd, 'out.sarif')).not.toContain(cwd);
    return log.runs[0].results;
  }
  const at = (startLine: number) => ({
    physicalLocation: { artifactLocation: { uri: 'orders.js' }, region: { startLine } },
  });

  const first = await getResults(shop(addTimer), ['--fail-on', 'crossed']);
  expect(first).toMatchObject([
    { ruleId: 'crossed', level: 'error', locations: [at(7)], relatedLocations: [at(9)] },
    { ruleId: 'outlived', level: 'warning', locations: [at(10)] },
    { ruleId: 'outlived', level: 'warning', locations: [at(11)] },
  ]);
  const moved = await getResults(
    shop((orders) => `\n${addTimer(orders)}`),
    UPDATE,
  );
  const fingerprints = (results: any[]) =>
    results.map((result) => JSON.stringify(result.partialFingerprints));
  expect(fingerprints(moved)).toEqual(fingerprints(first));
  expect(new Set(fingerprints(first)).size).toBe(3);
});

describe('the verdict', () => {
  const runScript = (source: string, flags: string[] = [], nodeFlags: string[] = []) =>
    gate(project({ 'main.js': source }), flags, [process.execPath, ...nodeFlags, 'main.js']);
  const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';

  test('of a suite with a failing test is "no findings", with its status', async () => {
    const { status, stderr } = await runScript(
      `${HEALTHY} require('node:test')('fails', () => { throw new Error(); });`,
    );
    expect(stderr).toContain('check: no findings');
    expect(status).toBe(1);
  });

  test.each([
    ['dies of it', ''],
    ['handles it, and is then killed', "process.on('SIGINT', () => process.kill(process.pid, 'SIGKILL'));"],
  ])('after Ctrl-C is "no findings" for a server that %s', async (_, handler) => {
    const cwd = project({
      'main.js': `${HEALTHY} ${handler} setInterval(() => {}, 1000); console.log('ready');`,
    });
    const { child, output, exit } = start(
      process.execPath,
      [cli, 'check', '--', process.execPath, 'main.js'],
      { cwd },
    );
    await until(() => output.stdout);
    child.kill('SIGINT');
    expect((await exit).stderr).toContain('check: no findings');
  });

  test('is incomplete if a child with a request was killed, unless the rules that need its end do not count', async () => {
    const source = `if (process.argv[2]) { ${HEALTHY} process.kill(process.pid, 'SIGKILL'); }
      else require('node:child_process').fork(__filename, ['child']);`;
    expect(await runScript(source)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('killed or still running'),
    });
    expect(await runScript(source, ['--fail-on', 'crossed,lost'])).toMatchObject({ status: 0 });
  });

  test.each([
    ['child that is killed', "require('node:child_process').fork(__filename, ['child'])", "kill('SIGKILL')"],
    ['worker that is terminated', "new threads.Worker(__filename, { argv: ['child'] })", 'terminate()'],
  ])('covers the end of a %s', async (_, startChild, endChild) => {
    const { status, stderr } = await runScript(`const threads = require('node:worker_threads');
      if (process.argv[2]) {
        require('throughline').run(() => void setInterval(() => {}, 10));
        setTimeout(() => (threads.parentPort ? threads.parentPort.postMessage('') : process.send('')), 400);
      } else { const child = ${startChild}; child.on('message', () => child.${endChild}); }`);
    expect(stderr).toMatch(/^outlived {2}main.js:3/m);
    expect(stderr).not.toContain('Not checked');
    expect(status).toBe(1);
  });

  test('names NODE_OPTIONS when a script has replaced it', async () => {
    const { status, stderr } = await gate(shop(), [], ['env', 'NODE_OPTIONS=', ...CLIENT]);
    expect(stderr).toContain('replaces NODE_OPTIONS');
    expect(status).toBe(3);
  });

  test('names the permission model, also for one process among others', async () => {
    const { status, stdout, stderr } = await runScript(`${HEALTHY} if (process.permission) console.log('ran');
      else require('node:child_process').fork(__filename, { execArgv: ['${PERMISSION}', '--allow-fs-read=*'] });`);
    expect(stderr).toContain("Not checked: Node's permission model");
    expect(stderr).toMatch(/these flags: --allow-fs-write=\S+ --allow-worker/);
    expect([status, stdout]).toEqual([3, 'ran\n']);
  });

  test('names the permission model when the preload may not even be read', async () => {
    const { status, stderr } = await runScript(HEALTHY, [], [PERMISSION]);
    expect(stderr).toContain("Not checked: Node's permission model");
    expect(status).not.toBe(0);
  });

  test('under the permission model is given once the flags are', async () => {
    const flags = [PERMISSION, '--allow-fs-read=*', '--allow-fs-write=*', '--allow-worker'];
    expect(await runScript(HEALTHY, [], flags)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('no findings'),
    });
  });
});
