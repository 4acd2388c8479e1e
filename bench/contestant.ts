// One server of the benchmark, as the process that loads it sees it.
import { ok } from 'node:assert';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { compile } from './compile';
import { openClient, type Client } from './load';
import type { Evidence, Question, Reading } from './server';
import type { Framework, Variant } from './variants';

const WARM_UP_ROUNDS = 30;
const SHORTEST_SLICE_MS = 100;

/** What all the servers of a comparison have in common. */
export interface Field {
  readonly framework: Framework;
  readonly connections: number;
}

export interface Contestant {
  readonly variant: Variant;
  readonly child: ChildProcess;
  readonly port: number;
  readonly client: Client;
  readonly sliceMs: number;
}

async function answer<Answer>(child: ChildProcess): Promise<Answer> {
  const [message] = await once(child, 'message', { signal: AbortSignal.timeout(60_000) });
  return message;
}

export function ask<Answer>({ child }: Pick<Contestant, 'child'>, question: Question): Promise<Answer> {
  child.send(question);
  return answer(child);
}

async function start(
  program: string,
  { framework, connections }: Field,
  variant: Variant,
): Promise<Contestant> {
  const child = fork(program, [framework, variant], {
    // V8 sizes the young generation by chance, and a server with a larger one misses the cache more often.
    execArgv: ['--expose-gc', '--min-semi-space-size=16', '--max-semi-space-size=16'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const port = await answer<number>(child);
  // A slice has to hold several requests of each connection.
  const sliceMs = Math.max(SHORTEST_SLICE_MS, connections / 3);
  return { variant, child, port, sliceMs, client: await openClient(port, connections) };
}

/** Loads a server for a moment, and gives its CPU per request in µs. */
export async function slice(contestant: Contestant): Promise<number> {
  const before = await ask<Reading>(contestant, 'reading');
  await contestant.client.load(contestant.sliceMs);
  const after = await ask<Reading>(contestant, 'reading');
  return (after.cpu - before.cpu) / (after.served - before.served);
}

export async function warmUp(contestants: readonly Contestant[], rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) for (const contestant of contestants) await slice(contestant);
}

/** A variant that skipped its work would look cheap. */
export async function verify(contestant: Pick<Contestant, 'variant' | 'child' | 'port'>): Promise<void> {
  const { variant, port } = contestant;
  const response = await fetch(`http://127.0.0.1:${port}/orders/7`);
  await response.text();
  const { logs, lastLine, served, made } = await ask<Evidence>(contestant, 'evidence');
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

/** Gives `measure` a fresh, warm server for each variant. */
export async function withContestants<Result>(
  field: Field,
  chosen: readonly Variant[],
  measure: (contestants: Contestant[]) => Promise<Result>,
): Promise<Result> {
  const program = compile('server');
  const contestants: Contestant[] = [];
  try {
    for (const variant of chosen) contestants.push(await start(program, field, variant));
    await warmUp(contestants, WARM_UP_ROUNDS);
    const result = await measure(contestants);
    for (const contestant of contestants) await verify(contestant);
    return result;
  } finally {
    for (const { child, client } of contestants) {
      client.close();
      child.kill();
    }
  }
}
