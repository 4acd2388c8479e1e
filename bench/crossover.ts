// Two processes of the same code differ by a few percent, which is more than a tool may cost. So two equal servers take
// turns, one with the tool on, and then swap: what belongs to a process, or to the moment, cancels out.
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { ask, warmUp, withContestants, type Contestant, type Field } from './contestant';
import { takeTurns } from './rounds';
import type { Tool } from './tools';

const GOAL_PERCENT: Readonly<Record<Tool, number | undefined>> = {
  nothing: undefined,
  'tracer armed': 2,
  watchdog: 1,
};
/** For the tool to start and be compiled, which a real server pays for once. */
const SETTLING_ROUNDS = 10;
const ROUNDS = 20;

async function ratioWith(tool: Tool, on: Contestant, off: Contestant): Promise<number> {
  await ask(off, { switchOn: 'nothing' });
  await ask(on, { switchOn: tool });
  await warmUp([on, off], SETTLING_ROUNDS);
  const [withTool, without] = await takeTurns([on, off], ROUNDS);
  return withTool! / without!;
}

async function percentAdded(tool: Tool, [first, second]: Contestant[]): Promise<number> {
  const both = (await ratioWith(tool, first!, second!)) * (await ratioWith(tool, second!, first!));
  return (Math.sqrt(both) - 1) * 100;
}

function rowOf(tool: Tool, percents: number[]): object {
  const added = mean(percents);
  const margin = (2 * sampleStandardDeviation(percents)) / Math.sqrt(percents.length);
  const goal = GOAL_PERCENT[tool];
  return { added: `${added.toFixed(2)} ± ${margin.toFixed(2)}`, ...(goal && { goal, met: added <= goal }) };
}

/** Prints how much CPU each tool adds to a loaded server. */
export async function compareTools(field: Field, chosen: Tool[], swaps: number): Promise<void> {
  const percents = new Map(chosen.map((tool): [Tool, number[]] => [tool, []]));
  await withContestants(field, ['throughline', 'throughline'], async (twins) => {
    for (let swap = 0; swap < swaps; swap++)
      for (const [tool, values] of percents) values.push(await percentAdded(tool, twins));
  });
  console.log(
    `\n${field.framework} on Node ${process.versions.node}: % of server CPU added, mean ± two standard errors of ${swaps} swaps`,
  );
  console.table(Object.fromEntries([...percents].map(([tool, values]) => [tool, rowOf(tool, values)])));
}
