import fc from 'fast-check';
import { node, project } from '#testing/program';
import { traceFiles } from '#testing/trace';
import type { Trace } from '../model/trace-file';

const KINDS = {
  tick: ['process.nextTick(() => {', '});', 'TickObject', 'nextTick'],
  promise: ['Promise.resolve().then(() => {', '});', 'PROMISE', 'microtask'],
  await: ['(async () => { await null;', '})();', 'PROMISE', 'microtask'],
  microtask: ['queueMicrotask(() => {', '});', 'Microtask', 'microtask'],
  immediate: ['setImmediate(() => {', '});', 'Immediate', 'check'],
  timer: ['setTimeout(() => {', '}, 1);', 'Timeout', 'timers'],
  io: ["fs.stat('.', () => {", '});', 'FSREQCALLBACK', 'poll'],
} as const;
type Kind = keyof typeof KINDS;
interface Nesting {
  kind: Kind;
  inside: Nesting[];
}

function nestings(kinds: Kind[], seed: number): Nesting[] {
  const at = (depth: number): fc.Arbitrary<Nesting> =>
    fc.record({
      kind: fc.constantFrom(...kinds),
      inside: depth === 0 ? fc.constant([]) : fc.array(at(depth - 1), { maxLength: 3 }),
    });
  return fc.sample(at(4), { seed, numRuns: 12 });
}

const PRELUDE = `const { executionAsyncId } = process.getBuiltinModule('async_hooks'), fs = process.getBuiltinModule('fs'), http = process.getBuiltinModule('http');
const log = []; let left, done = () => {};
function ran(line, from, kind) { log.push({ line, from, kind, id: executionAsyncId() }); if (--left === 0) done(); }
process.on('exit', () => fs.writeSync(1, JSON.stringify(log)));`;

function program(roots: Nesting[], opening: string, closing: string): string {
  const lines = [...PRELUDE.split('\n'), opening];
  let count = 0;
  function write({ kind, inside }: Nesting, from: number | null): void {
    const line = lines.length + 1;
    count++;
    lines.push(`${KINDS[kind][0]} ran(${line}, ${from}, '${kind}');`);
    for (const inner of inside) write(inner, line);
    lines.push(KINDS[kind][1]);
  }
  for (const root of roots) write(root, null);
  return [...lines, `left = ${count};`, closing].join('\n');
}

function expectAgreement(trace: Trace, stdout: string): void {
  const log: Array<{ line: number; from: number | null; kind: Kind; id: number }> = JSON.parse(stdout);
  const idAt = new Map(log.map(({ line, id }) => [line, id]));
  const seen = trace.resources
    .filter(({ file, runs }) => file !== null && runs.length > 0)
    .filter(({ line }) => idAt.has(line!))
    .sort((a, b) => a.runs[0]!.before - b.runs[0]!.before)
    .map(({ id, line, parent, type, runs }) => ({ id, line, parent, type, phase: runs[0]!.phase }));
  expect(log.length).toBeGreaterThan(30);
  expect(seen).toEqual(
    log.map(({ id, line, from, kind }) => ({
      id,
      line,
      parent: from === null ? null : idAt.get(from),
      type: KINDS[kind][2],
      phase: KINDS[kind][3],
    })),
  );
}

const ALL = Object.keys(KINDS) as Kind[];
const SERVE = `}).listen(0, '127.0.0.1', () => http.get({ port: server.address().port, host: '127.0.0.1', agent: false }, (res) => { res.resume(); server.close(); }));`;
const SHAPES = {
  'a CommonJS program': ['main.cjs', '', ''],
  'an ES module': ['main.mjs', '', ''],
  'a request': [
    'main.cjs',
    'const server = http.createServer((req, res) => { done = () => res.end();',
    SERVE,
  ],
} as const;

describe.each(Object.entries(SHAPES))('%s', (_, [name, opening, closing]) => {
  test.each([1, 2])(
    'is traced with the order, parents, lines and phases that it saw (seed %i)',
    async (seed) => {
      const { traces, stdout } = await traceFiles({ [name]: program(nestings(ALL, seed), opening, closing) });
      expect(traces).toHaveLength(1);
      expectAgreement(traces[0]!, stdout);
    },
  );

  test('runs in the same order traced as untraced', async () => {
    // Timers and I/O race by the clock, traced or not.
    const queued = nestings(['tick', 'promise', 'await', 'microtask', 'immediate'], 3);
    const files = { [name]: program(queued, opening, closing) };
    const order = ({ stdout }: { stdout: string }) => JSON.parse(stdout).map(({ line }: any) => line);
    expect(order(await traceFiles(files))).toEqual(order(await node([name], { cwd: project(files) })));
  });
});

test('startTracer(), which turns the hooks on in mid-callback, sees the same', async () => {
  const opening = `require('throughline/debug').startTracer({ when: () => true, onTrace: (trace) => console.error(JSON.stringify(trace)) });
    const context = require('throughline/http').requestContext();
    const server = http.createServer((req, res) => { context(req, res, () => { done = () => res.end();`;
  const source = program(nestings(ALL, 4), opening.replaceAll('\n', ' '), `}); ${SERVE}`);
  const { stdout, stderr } = await node(['main.cjs'], { cwd: project({ 'main.cjs': source }) });
  expectAgreement(JSON.parse(stderr), stdout);
});
