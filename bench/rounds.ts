import { ok } from 'node:assert';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { median, shuffle } from 'simple-statistics';
import { load } from './load';
import type { Evidence, Reading } from './server';
import type { Framework, Variant } from './variants';

// Connections that open and close send V8 back to its compiler, so the warm-up has to be made of slices too.
const WARM_UP_ROUNDS = 30;
const SLICE_MS = 100;

interface Contestant {
  readonly variant: Variant;
  readonly child: ChildProcess;
  readonly port: number;
  /** CPU per request in each slice. */
  readonly costs: number[];
}

async function answer<Answer>(child: ChildProcess): Promise<Answer> {
  const [message] = await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
  return message;
}

function ask<Answer>(child: ChildProcess, question: 'reading' | 'evidence'): Promise<Answer> {
  child.send(question);
  return answer(child);
}

async function start(program: string, framework: Framework, variant: Variant): Promise<Contestant> {
  const child = fork(program, [framework, variant], {
    execArgv: [],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const port = await answer<number>(child);
  return { variant, child, port, costs: [] };
}

async function slice(contestant: Contestant): Promise<void> {
  const { child, port } = contestant;
  const before = await ask<Reading>(child, 'reading');
  await load(port, SLICE_MS);
  const after = await ask<Reading>(child, 'reading');
  contestant.costs.push((after.cpu - before.cpu) / (after.served - before.served));
}

/** A variant that skipped its work would look cheap. */
async function verify({ variant, child, port }: Contestant): Promise<void> {
  const response = await fetch(`http://127.0.0.1:${port}/orders/7`);
  await response.text();
  const { logs, lastLine, served, made } = await ask<Evidence>(child, 'evidence');
  const logged = logs && (JSON.parse(lastLine) as Record<string, string>)[logs];
  if (logs === 'request_id')
    ok(logged === response.headers.get('x-request-id'), `${variant} logged no id: ${lastLine}`);
  if (logs === 'trace_id')
    ok(/^[\da-f]{32}$/.test(logged ?? ''), `${variant} logged no trace id: ${lastLine}`);
  // The last few may still be on their way.
  ok(
    made === undefined || made >= served * 0.99,
    `${variant} made ${made} spans or traces for ${served} requests`,
  );
}

/** Starts a fresh server for each variant, loads them in turn, and gives each one's CPU per request in µs. */
export async function runOnce(
  program: string,
  framework: Framework,
  chosen: Variant[],
  rounds: number,
): Promise<Map<Variant, number>> {
  const contestants: Contestant[] = [];
  try {
    for (const variant of chosen) contestants.push(await start(program, framework, variant));
    for (let round = 0; round < WARM_UP_ROUNDS; round++)
      for (const { port } of contestants) await load(port, SLICE_MS);
    for (let round = 0; round < rounds; round++)
      for (const contestant of shuffle(contestants)) await slice(contestant);
    for (const contestant of contestants) await verify(contestant);
  } finally {
    for (const { child } of contestants) child.kill();
  }
  // Once in a while V8 drops an idle server's compiled code. The median leaves out the slices that compile it again.
  return new Map(contestants.map(({ variant, costs }) => [variant, median(costs)]));
}
