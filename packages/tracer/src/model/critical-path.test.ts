// Random programs with planted waits print what they did, and their trees have to say the same.
import { join } from 'node:path';
import fc from 'fast-check';
import { traceFiles } from '#testing/trace';
import type { Row } from './row';
import { buildTree, walkRows } from './tree';

const WAITS = {
  sleep: (ms: number) => `sleep(${ms})`,
  timer: (ms: number) => `new Promise((resolve) => setTimeout(resolve, ${ms}))`,
  chain: (ms: number) => `sleep(${ms}).then(() => {})`,
  pooled: (ms: number) => `pooled(${ms})`,
  guarded: (ms: number) => `Promise.race([pooled(${ms}), new Promise(() => {})])`,
};

type Wait = { kind: keyof typeof WAITS; ms: number };
type Statement = Wait | { kind: 'call' | 'all' | 'background'; functions: Body[] };
interface Body {
  statements: Statement[];
  /** The function whose promise it returns. */
  tail: Body | null;
}

const wait = fc.record({
  kind: fc.constantFrom(...(Object.keys(WAITS) as Array<Wait['kind']>)),
  ms: fc.integer({ min: 2, max: 12 }),
});

function body(depth: number): fc.Arbitrary<Body> {
  if (depth === 0) return wait.map((only) => ({ statements: [only], tail: null }));
  const inner = body(depth - 1);
  const some = (minLength: number, maxLength: number) => fc.array(inner, { minLength, maxLength });
  const statement = fc.oneof(
    wait,
    fc.record({ kind: fc.constantFrom('call' as const, 'background' as const), functions: some(1, 1) }),
    fc.record({ kind: fc.constant('all' as const), functions: some(2, 3) }),
  );
  return fc
    .tuple(
      fc.array(statement, { maxLength: 2 }),
      wait,
      fc.array(statement, { maxLength: 1 }),
      fc.option(inner, { freq: 2 }),
    )
    .map(([before, own, after, tail]) => ({ statements: [...before, own, ...after], tail }));
}

/** Each statement is on a line of its own, and prints that line when it is done. */
function write(programs: Body[]) {
  const lines = [
    `const { setTimeout: sleep } = require('node:timers/promises'), done = [], asked = [];`,
    `const pooled = (ms) => new Promise((answer) => asked.push({ answer, due: Date.now() + ms }));`,
    `setInterval(() => { const at = asked.findIndex(({ due }) => due <= Date.now()); if (at >= 0) asked.splice(at, 1)[0].answer(); }, 1).unref();`,
  ];
  const lineOf = new Map<Statement, number>();
  function declare({ statements, tail }: Body): string {
    const codes = statements.map((statement) => {
      if ('ms' in statement) return `await ${WAITS[statement.kind](statement.ms)}`;
      const calls = statement.functions.map(declare).join(', ');
      return { call: `await ${calls}`, all: `await Promise.all([${calls}])`, background: calls }[
        statement.kind
      ];
    });
    const returned = tail === null ? '' : declare(tail);
    const name = `f${lines.length}`;
    lines.push(`async function ${name}() {`);
    for (const [index, statement] of statements.entries()) {
      lineOf.set(statement, lines.length + 1);
      lines.push(`${codes[index]}; done.push(${lines.length + 1});`);
    }
    lines.push(`return ${returned}; }`);
    return `${name}()`;
  }
  const routes = programs.map((program) => `() => ${declare(program)}`);
  lines.push(
    `require(${JSON.stringify(join(__dirname, '../fixtures/programs/serve.cjs'))})(`,
    `  async (req, res) => { await [${routes.join(', ')}][req.url.slice(1)](); res.end(); },`,
    `  async (ask) => { for (let n = 0; n < ${programs.length}; n++) await ask('/' + n); },`,
    `).then(() => console.log(JSON.stringify(done)));`,
  );
  return { source: lines.join('\n'), lineOf, handlerLine: lines.length - 2 };
}

test.each([1, 2])(
  'the path, the parents and the order are those that the program printed (seed %i)',
  async (seed) => {
    const programs = fc.sample(body(3), { seed, numRuns: 8 });
    const { source, lineOf, handlerLine } = write(programs);
    const { traces, stdout } = await traceFiles({ 'main.cjs': source });
    const printed: number[] = JSON.parse(stdout);
    expect(traces).toHaveLength(programs.length);

    const awaited = ({ statements, tail }: Body): Statement[] => [
      ...statements.filter(({ kind }) => kind !== 'background'),
      ...(tail === null ? [] : awaited(tail)),
    ];
    const finishedAt = (inner: Body) => printed.indexOf(lineOf.get(awaited(inner).at(-1)!)!);

    for (const [index, program] of programs.entries()) {
      const expected: Array<{ line: number; under: number; critical: boolean }> = [];
      let planted = 0;
      (function visit(inner: Body, under: number, critical: boolean): void {
        for (const statement of awaited(inner)) {
          const line = lineOf.get(statement)!;
          expected.push({ line, under, critical });
          if ('ms' in statement) planted += critical ? statement.ms - 1 : 0;
          else {
            const last = Math.max(...statement.functions.map(finishedAt));
            for (const called of statement.functions)
              visit(called, line, critical && finishedAt(called) === last);
          }
        }
      })(program, handlerLine, true);
      expected.sort((a, b) => printed.indexOf(a.line) - printed.indexOf(b.line));

      const tree = buildTree(traces[index]!);
      const above: Row[] = [];
      const awaits = [];
      let accounted = 0;
      for (const { row, depth } of walkRows(tree.rows)) {
        above[depth] = row;
        accounted += row.criticalWait;
        const under = above.slice(0, depth).findLast(({ label }) => label.startsWith('await'))?.line;
        if (row.label.startsWith('await') && row.line !== handlerLine) awaits.push({ ...row, under });
      }
      const isExpected = ({ line }: Row) => expected.some((each) => each.line === line);
      const seen = awaits.filter(isExpected).sort((a, b) => a.before! - b.before!);
      expect(seen.map(({ line, under, critical }) => ({ line, under, critical }))).toEqual(expected);
      // The rest is background work.
      expect(awaits.filter((row) => row.critical && !isExpected(row))).toEqual([]);
      // A planted wait goes by either in a gap of the path, or while one of the request's callbacks runs.
      expect(accounted + tree.running).toBeGreaterThan(planted);
      expect(accounted).toBeLessThanOrEqual(tree.trace.duration);
    }
  },
);
