// UUIDs are cut from text that is prepared in batches. `crypto.randomUUID()` joins some 20 pieces, which the first
// header or log line then has to flatten.
import { discardBeforeSnapshot, randomHex } from './random';

const LENGTH = 36;
// An id that is kept holds its whole batch, so batches are small.
const BATCH = 28;
const [DASH, VERSION] = Buffer.from('-4');
const VARIANTS = Buffer.from('89ab');

let batch = '';
let used = 0;

function discardBatch(): void {
  batch = '';
  used = 0;
}

function newBatch(): string {
  const text = Buffer.from(randomHex((LENGTH * BATCH) / 2), 'latin1');
  for (let at = 0; at < text.length; at += LENGTH) {
    text[at + 8] = text[at + 13] = text[at + 18] = text[at + 23] = DASH!;
    text[at + 14] = VERSION!;
    text[at + 19] = VARIANTS[text[at + 19]! & 3]!;
  }
  return text.toString('latin1');
}

/** A random (version 4) UUID. */
export function newId(): string {
  if (used === batch.length) {
    if (batch === '') discardBeforeSnapshot(discardBatch);
    batch = newBatch();
    used = 0;
  }
  return batch.slice(used, (used += LENGTH));
}
