import { median } from 'simple-statistics';
import { withContestants, type Field } from './contestant';
import { takeTurns } from './rounds';
import { spread } from './spread';
import type { Framework, Variant } from './variants';

interface Goal {
  readonly ours: Variant;
  readonly peer: Variant;
  readonly atMost: number;
}

const HAS_CONTEXT_FRAMES = Number.parseInt(process.versions.node) >= 24;
const SPAN_GOALS: Record<Framework, number> = { express: 0.1, fastify: HAS_CONTEXT_FRAMES ? 0.25 : 0.5 };
const goalsFor = (framework: Framework): Goal[] => [
  { ours: 'throughline', peer: 'cls-rtracer', atMost: 1 / 2 },
  { ours: 'throughline', peer: 'light peer', atMost: 1 },
  { ours: 'throughline, spans', peer: 'stock OpenTelemetry', atMost: SPAN_GOALS[framework] },
  { ours: 'throughline, tracing all', peer: 'blocked-at', atMost: 1 / 4 },
];

type Run = Map<Variant, number>;

function added(run: Run, variant: Variant): number {
  return run.get(variant)! - run.get('bare')!;
}

/** Prints the server CPU per request of each variant, and the ratios that the goals are set in. */
export async function compareServers(
  field: Field,
  chosen: Variant[],
  runCount: number,
  rounds: number,
): Promise<void> {
  const runs: Run[] = [];
  while (runs.length < runCount) {
    const costs = await withContestants(field, chosen, (all) => takeTurns(all, rounds));
    runs.push(new Map(chosen.map((variant, index) => [variant, costs[index]!])));
  }

  console.log(
    `\n${field.framework} on Node ${process.versions.node}: server CPU per request in µs, median (range) of ${runCount} runs`,
  );
  const costs = chosen.map((variant) => [
    variant,
    {
      total: spread(
        runs.map((run) => run.get(variant)!),
        1,
      ),
      added: spread(
        runs.map((run) => added(run, variant)),
        1,
      ),
    },
  ]);
  console.table(Object.fromEntries(costs));

  const goals = goalsFor(field.framework).filter(
    ({ ours, peer }) => chosen.includes(ours) && chosen.includes(peer),
  );
  const ratios = goals.map((goal) => {
    const values = runs.map((run) => added(run, goal.ours) / added(run, goal.peer));
    const row = {
      ratio: spread(values, 3),
      goal: Number(goal.atMost.toFixed(2)),
      met: median(values) <= goal.atMost,
    };
    return [`${goal.ours} / ${goal.peer}`, row];
  });
  console.table(Object.fromEntries(ratios));
}
