import { median } from 'simple-statistics';
import { compile } from './compile';
import { runOnce } from './rounds';
import { spread } from './spread';
import type { Framework, Variant } from './variants';

interface Goal {
  readonly ours: Variant;
  /** What both sides add to. */
  readonly base: Variant;
  /** Without a peer, the ratio is to the whole request. */
  readonly peer?: Variant;
  readonly atMost: number;
}

const HAS_CONTEXT_FRAMES = Number.parseInt(process.versions.node) >= 24;
const GOALS: readonly Goal[] = [
  { ours: 'throughline', base: 'bare', peer: 'cls-rtracer', atMost: 1 / 2 },
  { ours: 'throughline', base: 'bare', peer: 'light peer', atMost: 1 },
  {
    ours: 'throughline, spans',
    base: 'bare',
    peer: 'stock OpenTelemetry',
    atMost: HAS_CONTEXT_FRAMES ? 1 / 3 : 1 / 2,
  },
  { ours: 'throughline, tracing all', base: 'bare', peer: 'blocked-at', atMost: 1 / 4 },
  { ours: 'throughline, tracer armed', base: 'throughline', atMost: 0.02 },
  { ours: 'throughline, watchdog', base: 'throughline', atMost: 0.01 },
];

type Run = Map<Variant, number>;

function ratio(run: Run, { ours, base, peer }: Goal): number {
  const added = (variant: Variant): number => run.get(variant)! - run.get(base)!;
  return added(ours) / (peer === undefined ? run.get(base)! : added(peer));
}

/** Prints the server CPU per request of each variant, and the ratios that the goals are set in. */
export async function compareServers(
  framework: Framework,
  chosen: Variant[],
  runCount: number,
  rounds: number,
): Promise<void> {
  const program = compile('server');
  const runs: Run[] = [];
  while (runs.length < runCount) runs.push(await runOnce(program, framework, chosen, rounds));

  console.log(
    `\n${framework} on Node ${process.versions.node}: server CPU per request in µs, median (range) of ${runCount} runs`,
  );
  const costs = chosen.map((variant) => [
    variant,
    {
      total: spread(
        runs.map((run) => run.get(variant)!),
        1,
      ),
      added: spread(
        runs.map((run) => run.get(variant)! - run.get('bare')!),
        1,
      ),
    },
  ]);
  console.table(Object.fromEntries(costs));

  const goals = GOALS.filter(({ ours, base, peer = base }) =>
    [ours, base, peer].every((variant) => chosen.includes(variant)),
  );
  const ratios = goals.map((goal) => {
    const values = runs.map((run) => ratio(run, goal));
    const row = {
      ratio: spread(values, 3),
      goal: Number(goal.atMost.toFixed(2)),
      met: median(values) <= goal.atMost,
    };
    return [`${goal.ours} / ${goal.peer ?? 'whole request'}`, row];
  });
  console.table(Object.fromEntries(ratios));
}
