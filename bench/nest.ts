// The CPU that throughline/nest adds to a request, beside what nestjs-cls adds. Alone: npx tsx bench/nest.ts
import { median } from 'simple-statistics';
import { withContestants } from './contestant';
import { takeTurns } from './rounds';
import { spread } from './spread';
import type { Framework, Variant } from './variants';

const VARIANTS: Variant[] = ['Nest, bare', 'Nest, throughline', 'Nest, nestjs-cls'];
/** Two processes of the same code differ by a few percent, so each run has fresh ones. */
const RUNS = 3;
const ROUNDS = 10;
const GOAL = 0.5;

async function compareOn(framework: Framework): Promise<object> {
  const runs: Array<{ bare: number; ours: number; peer: number }> = [];
  while (runs.length < RUNS) {
    const [bare = 0, ours = 0, peer = 0] = await withContestants(
      { framework, connections: 16 },
      VARIANTS,
      (all) => takeTurns(all, ROUNDS),
    );
    runs.push({ bare, ours: ours - bare, peer: peer - bare });
  }
  const ratios = runs.map(({ ours, peer }) => ours / peer);
  const column = (name: keyof (typeof runs)[number]): string =>
    spread(
      runs.map((run) => run[name]),
      1,
    );
  return {
    bare: column('bare'),
    'throughline adds': column('ours'),
    'nestjs-cls adds': column('peer'),
    ratio: spread(ratios, 2),
    goal: GOAL,
    met: median(ratios) <= GOAL,
  };
}

export async function benchNest(): Promise<void> {
  const rows = { express: await compareOn('express'), fastify: await compareOn('fastify') };
  console.log(
    `\nNest on Node ${process.versions.node}: server CPU per request in µs, median (range) of ${RUNS} runs`,
  );
  console.table(rows);
}

if (require.main === module) void benchNest();
