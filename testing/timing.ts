import { setTimeout as sleep } from 'node:timers/promises';

/** Each call waits until `count` calls have been made, so requests overlap however slow the machine is. */
export function barrier(count: number): () => Promise<void> {
  let arrived = 0;
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  return () => {
    if (++arrived === count) release();
    return released;
  };
}

export async function until(condition: () => unknown, timeout = 30_000): Promise<void> {
  const deadline = Date.now() + timeout;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Still false after ${timeout} ms: ${condition.toString()}`);
    await sleep(5);
  }
}
