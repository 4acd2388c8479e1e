import type { Evidence } from '@throughline/rules';
import { now } from '../clock';
import { healings } from './healings';
import { leftoversOf } from './leftovers';
import { lives } from './life';
import { blocks, chains } from './stalls';
import { strayCallbacks } from './strays';
import { collectGarbage, survivorOf } from './survivors';
import { unansweredOf } from './unanswered';

/** What can be told, while they still run, of the requests after the first `since`. */
export function evidenceSoFar(since: number): Evidence {
  return {
    strays: strayCallbacks(since),
    chains: chains.filter(({ serial }) => serial > since),
    blocks: blocks.filter(({ serial }) => serial > since),
    healings: [...healings.values()],
    leftovers: [],
    survivors: [],
    unanswered: [],
    interrupted: false,
  };
}

/** All the evidence, for a moment at which no more work is expected of them. */
export function finalEvidence(since: number, interrupted: boolean): Evidence {
  const at = now();
  const recent = [...lives].filter(({ serial }) => serial > since);
  // First, since looking at anything through a weak reference keeps it alive for the rest of this turn.
  if (recent.some(({ endedAt }) => endedAt !== undefined)) collectGarbage();
  return {
    ...evidenceSoFar(since),
    leftovers: recent.flatMap((life) => leftoversOf(life, at)),
    survivors: recent.flatMap((life) => survivorOf(life, at)),
    unanswered: recent.flatMap((life) => unansweredOf(life, at)),
    interrupted,
  };
}
