import type { DeclaredKey } from './key';
import { shared } from './shared';

let flagged: Record<'span' | 'propagate', DeclaredKey[]> = { span: [], propagate: [] };
/** Keys are only ever added, so their number says whether the lists are up to date. */
let counted = 0;

/** The keys that have a flag, so that private keys cost a span or a call nothing. */
export function keysFlagged(flag: 'span' | 'propagate'): readonly DeclaredKey[] {
  if (counted !== shared.keys.size) {
    const keys = [...shared.keys.values()];
    flagged = { span: keys.filter((key) => key.span), propagate: keys.filter((key) => key.propagate) };
    counted = keys.length;
  }
  return flagged[flag];
}
