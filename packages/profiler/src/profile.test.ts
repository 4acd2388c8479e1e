import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installWithNameMoved } from '#testing/installed-copy';
import { node, project } from '#testing/program';
import { run } from '@throughline/core';
import { listStack, sumCpu, type Profile } from './model';
import { profile } from './profile';

const fixtures = Object.fromEntries(
  ['scenes.cjs', 'busy.cjs'].map((name) => [name, readFileSync(join(__dirname, 'fixtures', name), 'utf8')]),
);
const lineWith = (file: string, text: string) =>
  1 + fixtures[file]!.split('\n').findIndex((line) => line.includes(text));

async function play(scene: string, flags: string[] = [], cwd = project(fixtures)) {
  const { stdout, stderr } = await node(['--expose-gc', ...flags, 'scenes.cjs', scene], { cwd });
  expect(stderr).toBe('');
  const { result, spent }: { result: Profile; spent: Record<string, number> } = JSON.parse(stdout);
  const group = (name: string, tenant?: string) =>
    result.groups.find((each) => each.name === name && each.keys.tenant === tenant)!;
  return { result, spent, group };
}

/** A request also has the time of its own plumbing, and of whatever else the machine did meanwhile. */
function expectAbout(found: number, spent: number) {
  expect(found).toBeGreaterThan(spent * 0.6);
  expect(found).toBeLessThan(spent * 1.5 + 100);
}

const withoutFrames =
  process.allowedNodeEnvironmentFlags.has('--async-context-frame') &&
  Number.parseInt(process.versions.node) >= 24;

test.each([[[]], ...(withoutFrames ? [[['--no-async-context-frame']]] : [])] as string[][][])(
  'splits one function between tenants, by a key that is set after the work %j',
  async (flags) => {
    const { result, spent, group } = await play('tenants', flags);
    expect(result).toMatchObject({ version: 1, by: ['tenant'], threads: 1 });
    expect(result.groups.map(({ name, keys, requests }) => [name, keys, requests])).toEqual([
      ['order', { tenant: 'a' }, 240],
      ['order', { tenant: 'b' }, 120],
      ['order', { tenant: 'c' }, 40],
    ]);
    for (const name of ['a', 'b', 'c']) expectAbout(group('order', name).cpu, spent[name]!);
    expect(group('order', 'a').lines[0]).toMatchObject({
      file: expect.stringMatching(/^\/.*busy\.cjs$/),
      line: lineWith('busy.cjs', 'step++'),
      name: 'spin',
    });
  },
);

test('follows bind(), detach(), nested runs and background work in the middle of a callback', async () => {
  const { result, spent, group } = await play('switches');
  expect(result.groups.map(({ name }) => name).sort()).toEqual(['bound', 'later', 'outer']);
  for (const name of ['bound', 'later', 'outer']) expectAbout(group(name).cpu, spent[name]!);
  expect(result.outside.cpu).toBeGreaterThan(spent.outside! * 0.6);
});

test.each(['', 'context_frame'])('follows each kind of callback, with %j moved', async (name) => {
  const cwd = project(fixtures);
  if (name) installWithNameMoved(cwd, 'dist/profiler/index.js', name);
  const { spent, group } = await play('callbacks', [], cwd);
  expect(Object.keys(spent)).toHaveLength(9);
  for (const [name, time] of Object.entries(spent)) expectAbout(group(name).cpu, time);
});

test('gives samples to the right request when callbacks last 20 µs', async () => {
  const { result, group } = await play('brief');
  const { stacks, cpu } = group('left');
  const inRight = stacks.filter(({ frame }) =>
    listStack(result.frames, frame).some(({ name }) => name === 'right'),
  );
  expect(sumCpu(inRight) / cpu).toBeLessThan(0.15);
});

test("a nested scope's key counts for the whole request, unless the request has several values", async () => {
  const { result, spent, group } = await play('nested');
  expect(result.groups.filter(({ name }) => name === 'login')).toMatchObject([
    { keys: { tenant: 'a' }, requests: 1 },
  ]);
  expectAbout(group('login', 'a').cpu, spent.login!);
  for (const name of ['a', 'b']) expectAbout(group('batch', name).cpu, spent[name]!);
});

test('keeps idle time and collections out of the groups, times requests, and names the line of a call', async () => {
  const { result, group } = await play('kinds');
  const { duration, idle, gc, outside, unattributed, groups } = result;
  expect(idle).toBeGreaterThan(350);
  expect(group('waits').cpu).toBeLessThan(idle / 3);
  expect(group('collects').cpu).toBeLessThan(gc);
  const parts = [idle, gc, ...[outside, unattributed, ...groups].map(({ cpu }) => cpu)];
  expect(parts.reduce((sum, part) => sum + part) / duration).toBeCloseTo(1, 1);

  const { requests, p50, p99 } = group('waits');
  expect([requests, p50! > 45, p50! < p99!, p99! > 390]).toEqual([4, true, true, true]);
  expect(group('hashes').lines[0]).toMatchObject({
    line: lineWith('scenes.cjs', "pbkdf2Sync('"),
    name: 'hash',
  });
});

test('runs beside a debugger that pauses, and takes a profile of its own', async () => {
  const { spent, group } = await play('debugged');
  expect([spent.pauses, spent.samples! > 0]).toEqual([1, true]);
  for (const name of ['a', 'b'])
    expect(group('order', name).lines.map((line) => line.name)).toContain('spin');
  expectAbout(group('order', 'b').cpu, spent.b!);
});

test('keeps the heaviest groups, and sums the rest', async () => {
  const { result, group } = await play('crowd');
  expect(result.groups).toHaveLength(201);
  expect(result.groups.reduce((sum, { requests }) => sum + requests, 0)).toBe(12_000);
  expect(group('order', 'tenant-5000').cpu).toBeGreaterThan(100);
  expect(group('(other)').requests).toBe(11_800);
});

test('in bursts, it still tells apart requests that share a function after short and long waits', async () => {
  const { result, spent, group } = await play('flood');
  expect(result.estimated).toBeGreaterThan(0);
  const share = (quick: number, slow: number) => quick / (quick + slow);
  const found = share(group('order', 'quick').cpu, group('order', 'slow').cpu);
  expect(Math.abs(found - share(spent.quick!, spent.slow!))).toBeLessThan(0.15);
  expect(group('ping').lines.map(({ name }) => name)).not.toContain('spin');
});

test('profiles that overlap each count every request once', async () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const profiles = [first, second].map(({ signal }) => profile({ signal }));
  const job = (wait: Promise<unknown>) => run({ name: 'job' }, () => wait);
  const jobs = [job(profiles[0]!), job(Promise.resolve()), job(profiles[0]!)];
  await jobs[1];
  first.abort();
  await Promise.all(jobs);
  await job(Promise.resolve());
  second.abort();
  expect((await Promise.all(profiles)).map(({ groups }) => groups[0]!.requests)).toEqual([3, 4]);
});

test('leaves nothing behind, and keeps no process alive when it has only a signal', async () => {
  const { stdout, stderr, status } = await node([join(__dirname, 'fixtures/leftovers.cjs')]);
  expect({ stdout, stderr, status }).toEqual({ stdout: 'changed\nunchanged\n0\n', stderr: '', status: 0 });
});

test.each([
  [{ duration: '10s' }, /"duration" must be a number of milliseconds/],
  [{ by: 'tenant' }, /"by" must be a list of keys/],
  [{ by: ['undeclared', null] }, /"by" must be a list of keys/],
  [{ signal: true }, /must be an AbortSignal/],
  [{ seconds: 1 }, /there is no option 'seconds'/],
])('refuses %j', async (options, message) => {
  await expect(profile(options as never)).rejects.toThrow(message);
});
