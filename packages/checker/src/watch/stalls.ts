import type { Stall } from '@throughline/rules';
import { changed } from './changes';
import type { Life } from './life';

type Stalls = Array<Stall & { readonly serial: number }>;

const MAX_KEPT = 1000;

export const chains: Stalls = [];
export const blocks: Stalls = [];

export function noteStall(stalls: Stalls, { id, serial }: Life, stall: Omit<Stall, 'request'>): void {
  if (stalls.length < MAX_KEPT) stalls.push({ ...stall, request: id, serial });
  // A chain with no end leaves no later chance.
  changed(true);
}
