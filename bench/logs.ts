// What logRequests() and `hold` cost, beside their goals. Alone: npx tsx bench/logs.ts
import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { compile } from './compile';
import { ask, withContestants, type Contestant } from './contestant';
import { takeTurns } from './rounds';
import type { Evidence } from './server';
import type { Framework, Variant } from './variants';

const VARIANTS: Variant[] = ['throughline', 'throughline, summaries', 'bare', 'pino-http'];
const ROUNDS = 40;
const GOAL = 0.5;

async function expectField(contestant: Contestant, field: string): Promise<void> {
  const { lastLine } = await ask<Evidence>(contestant, 'evidence');
  ok(field in JSON.parse(lastLine), `${contestant.variant} wrote no line for a request: ${lastLine}`);
}

async function compareSummaries(framework: Framework): Promise<object> {
  const [context, summaries, bare, pinoHttp] = await withContestants(
    { framework, connections: 16 },
    VARIANTS,
    async (all) => {
      const costs = await takeTurns(all, ROUNDS);
      await expectField(all[1]!, 'duration_ms');
      await expectField(all[3]!, 'responseTime');
      return costs;
    },
  );
  const [ours, peer] = [summaries! - context!, pinoHttp! - bare!];
  const round = (value: number): number => Number(value.toFixed(2));
  return {
    logRequests: round(ours),
    'pino-http': round(peer),
    ratio: round(ours / peer),
    goal: GOAL,
    met: ours / peer <= GOAL,
  };
}

export async function benchLogs(): Promise<void> {
  const rows = { express: await compareSummaries('express'), fastify: await compareSummaries('fastify') };
  console.log(`\nNode ${process.versions.node}: server CPU that a line for each request adds, in µs`);
  console.table(rows);
  execFileSync(process.execPath, [compile('logs-lines')], { stdio: 'inherit' });
}

if (require.main === module) void benchLogs();
