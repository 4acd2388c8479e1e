// One call to the system's generator serves many ids.
const POOL_BYTES = 4096;
let pool: Buffer | undefined;
let used = POOL_BYTES;

export function randomHex(bytes: number): string {
  if (pool === undefined || used + bytes > POOL_BYTES) {
    pool = crypto.getRandomValues(pool ?? Buffer.alloc(POOL_BYTES));
    used = 0;
  }
  return pool.toString('hex', used, (used += bytes));
}
