// Times one case at one size, in a process of its own, and prints the µs of CPU that it adds in each batch.
import { writeSync } from 'node:fs';
import { setImmediate as turn } from 'node:timers/promises';
import { run } from 'throughline';
import type { Timed } from './case';
import { cases } from './cases';

const BATCHES = 7;
const BATCH_MS = 100;
const WARM_UP_MS = 2000;

async function cpuPerCall(call: () => unknown, count: number): Promise<number> {
  const before = process.cpuUsage();
  for (let done = 0; done < count; done++) {
    const result = call();
    if (result instanceof Promise) await result;
  }
  // Streams finish their writes in later ticks.
  await turn();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / count;
}

async function added({ ours, plain, enable }: Timed, count: number): Promise<number> {
  const without = plain === undefined ? 0 : await cpuPerCall(plain, count);
  const enabled = enable?.();
  const withOurs = await cpuPerCall(ours, count);
  enabled?.stop();
  return withOurs - without;
}

async function main(name: string, size: number): Promise<void> {
  const timed = await cases[name]!.prepare(size);
  // Doubling until a batch is long enough is also the warm-up.
  let count = 1;
  for (const warm = performance.now() + WARM_UP_MS; performance.now() < warm;) {
    const start = performance.now();
    await added(timed, count);
    if (performance.now() - start < BATCH_MS) count *= 2;
  }
  const batches: number[] = [];
  while (batches.length < BATCHES) batches.push(await added(timed, count));
  writeSync(1, JSON.stringify(batches));
  process.exit();
}

void run(() => main(process.argv[2]!, Number(process.argv[3])));
