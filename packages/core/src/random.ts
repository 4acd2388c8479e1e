import { RUNTIME } from './runtime';

// One call to the system's generator serves many ids.
const POOL_BYTES = 4096;
let pool: Buffer | undefined;
let used = POOL_BYTES;

/** Random data that is saved in a start-up snapshot would give the same ids to every process that starts from it. */
export function discardBeforeSnapshot(discard: () => void): void {
  if (RUNTIME !== 'node') return;
  const { startupSnapshot } = process.getBuiltinModule('node:v8');
  if (startupSnapshot.isBuildingSnapshot()) startupSnapshot.addSerializeCallback(discard);
}

function discardPool(): void {
  pool = undefined;
}

export function randomHex(bytes: number): string {
  if (pool === undefined) discardBeforeSnapshot(discardPool);
  if (pool === undefined || used + bytes > POOL_BYTES) {
    pool = crypto.getRandomValues(pool ?? Buffer.alloc(POOL_BYTES));
    used = 0;
  }
  return pool.toString('hex', used, (used += bytes));
}
