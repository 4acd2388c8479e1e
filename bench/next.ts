// The CPU that throughline/next adds to a route handler, beside a hand-written patch. Alone: npx tsx bench/next.ts
import { ok } from 'node:assert';
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { compile } from './compile';
import { warmUp, type Contestant } from './contestant';
import { openClient } from './load';
import { takeTurns } from './rounds';
import { spread } from './spread';

const VARIANTS = ['bare', 'by hand', 'throughline'];
const APP = join(__dirname, 'next-app');
const ENV = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' } as const;
const RUNS = 3;
const WARM_UP_ROUNDS = 50;
const ROUNDS = 40;

async function start(program: string, variant: string): Promise<Contestant> {
  const child = fork(program, [APP], { env: { ...ENV, VARIANT: variant } });
  const [port] = (await once(child, 'message', { signal: AbortSignal.timeout(60_000) })) as [number];
  const response = await fetch(`http://127.0.0.1:${port}/orders/7`);
  await response.text();
  // A variant that skipped its work would look cheap.
  ok(
    response.ok && response.headers.has('x-request-id') === (variant !== 'bare'),
    `${variant} answered wrongly.`,
  );
  return { child, port, sliceMs: 100, client: await openClient(port, 16) } as Contestant;
}

async function measure(program: string): Promise<number[]> {
  const servers: Contestant[] = [];
  try {
    for (const variant of VARIANTS) servers.push(await start(program, variant));
    await warmUp(servers, WARM_UP_ROUNDS);
    return await takeTurns(servers, ROUNDS);
  } finally {
    for (const { child, client } of servers) {
      client.close();
      child.kill();
    }
  }
}

export async function benchNext(): Promise<void> {
  execFileSync(process.execPath, [require.resolve('next/dist/bin/next'), 'build', APP], { env: ENV });
  const program = compile('next-server');
  const runs: number[][] = [];
  while (runs.length < RUNS) runs.push(await measure(program));

  console.log(
    `\nNext.js on Node ${process.versions.node}: server CPU per request in µs, median (range) of ${RUNS} runs`,
  );
  const rows = VARIANTS.map((variant, index) => {
    const total = spread(
      runs.map((costs) => costs[index]!),
      0,
    );
    return [
      variant,
      {
        total,
        added: spread(
          runs.map((costs) => costs[index]! - costs[0]!),
          0,
        ),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
}

if (require.main === module) void benchNext();
