import type { Outcome } from '@throughline/core/internal';
import type { Ending } from './recording';

export function endingOf({ status, aborted, failed }: Outcome): Ending {
  return { status: status ?? null, outcome: aborted ? 'aborted' : failed ? 'failed' : 'completed' };
}
