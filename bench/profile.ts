// The profiler's goals: how well it splits time between tenants, and what it costs while it runs and afterwards.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { median, medianAbsoluteDeviation, shuffle, sum } from 'simple-statistics';
import type { Profile } from 'throughline/debug';
import { compile } from './compile';
import { ask, slice, withContestants, type Contestant } from './contestant';
import { profileTools, type ProfileTool } from './profile-tools';

const TENANT_PERCENT = { acme: 60, globex: 30, initech: 10 };
const TENANTS_MS = 10_000;
const GOAL_POINTS = 3;
const CLIENTS = 4;

const TOOLS = Object.keys(profileTools) as ProfileTool[];
const GOAL_PERCENT = 5;
const ROUNDS = 16;
/** The profiler watches more after a quiet time, so each turn begins with load that is not measured. */
const LEAD_IN_MS = 300;
/** Long enough to hold several of the profiler's bursts. */
const MEASURED_MS = 600;

async function compareTenants(): Promise<void> {
  const child = fork(compile('profile-tenants'));
  const [port] = await once(child, 'message');
  const turns = shuffle(
    Object.entries(TENANT_PERCENT).flatMap(([name, percent]) => Array(percent).fill(name)),
  );
  const until = performance.now() + TENANTS_MS;
  let sent = 0;
  async function load(): Promise<void> {
    while (performance.now() < until)
      await (await fetch(`http://127.0.0.1:${port}/${turns[sent++ % turns.length]}`)).arrayBuffer();
  }
  child.send(TENANTS_MS);
  const [[result]] = await Promise.all([once(child, 'message'), ...Array.from({ length: CLIENTS }, load)]);
  child.disconnect();

  const { groups } = result as Profile;
  const rows = Object.entries(TENANT_PERCENT).map(([name, planted]) => {
    const percent =
      (100 * groups.find(({ keys }) => keys.tenant === name)!.cpu) / sum(groups.map(({ cpu }) => cpu));
    return [
      name,
      { planted, found: Number(percent.toFixed(1)), met: Math.abs(percent - planted) <= GOAL_POINTS },
    ];
  });
  console.log(
    `\nProfiler on Node ${process.versions.node}: % of CPU for tenants that share a function, to within ${GOAL_POINTS} points`,
  );
  console.table(Object.fromEntries(rows));
}

/** For each server but the first, its CPU per request in each round, as a ratio to the first's. */
async function measureRatios(servers: Contestant[]): Promise<number[][]> {
  const costs = new Map(servers.map((server): [Contestant, number[]] => [server, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const server of shuffle(servers)) {
      await server.client.load(LEAD_IN_MS);
      costs.get(server)!.push(await slice({ ...server, sliceMs: MEASURED_MS }));
    }
  const [control, ...others] = costs.values();
  console.log(`  a request costs the server that never profiles ${median(control!).toFixed(1)} µs`);
  return others.map((each) => each.map((cost, round) => cost / control![round]!));
}

/** Two processes of the same code differ by a few percent, so each is compared with what it cost before. */
function percentAdded(before: number[], after: number[]): { added: number; text: string } {
  // The standard error of a median, from the median absolute deviation.
  const [a, b] = [before, after].map(
    (ratios) => (1.86 * medianAbsoluteDeviation(ratios)) / Math.sqrt(ratios.length),
  );
  const added = 100 * (median(after) / median(before) - 1);
  return { added, text: `${added.toFixed(1)} ± ${(200 * Math.hypot(a!, b!)).toFixed(1)}` };
}

async function compareCosts(servers: Contestant[]): Promise<void> {
  console.log(
    `\nfastify on Node ${process.versions.node}: % of server CPU added, median ± two standard errors of ${ROUNDS} rounds`,
  );
  const before = await measureRatios(servers);
  for (const [index, tool] of TOOLS.entries()) await ask(servers[index + 1]!, { switchOn: tool });
  const during = await measureRatios(servers);
  for (const server of servers) await ask(server, { switchOn: 'nothing' });
  const after = await measureRatios(servers);
  const rows = TOOLS.map((tool, index) => {
    const { added, text } = percentAdded(before[index]!, during[index]!);
    const goal = tool === 'profile' && { goal: GOAL_PERCENT, met: added <= GOAL_PERCENT };
    return [
      tool,
      { 'while on': text, afterwards: percentAdded(before[index]!, after[index]!).text, ...goal },
    ];
  });
  console.table(Object.fromEntries(rows));
  console.log('The goal is 0 for allowAttach while it is on, and for profile afterwards.');
}

export async function benchProfile(): Promise<void> {
  await compareTenants();
  // Fastify's are the smallest requests of the benchmark.
  const variants = Array<'throughline'>(TOOLS.length + 1).fill('throughline');
  await withContestants({ framework: 'fastify', connections: 16 }, variants, compareCosts);
}
