import { bindCall, outsideRequests, type Api } from '../advice';
import type { Creator, Place } from '../finding';
import type { Rule } from '../rule';
import { mention, request, type Subject, type Wording } from '../wording';

/** A repeating timer, a connection or a worker of a request that has ended. */
export interface Leftover extends Place {
  readonly request: string;
  readonly kind: 'repeating timer' | 'connection' | 'worker' | 'child process' | 'file watcher';
  readonly creator: Creator;
  readonly api: Api;
  /** It is a `setTimeout` that sets itself again, and not a `setInterval`. */
  readonly rearmed: boolean;
  readonly open: boolean;
  /** The request's own code stopped it. */
  readonly stoppedByOwner: boolean;
  /** From the end of the request to the end of the check. */
  readonly sinceEnd: number;
  /** The same, from the end of the last request of all. */
  readonly sinceLastRequest: number;
  /**
   * How many of its runs read the context after the request had ended, and how long after that end the last read came.
   */
  readonly lateReads: number;
  readonly lastReadAfter: number;
  /** Those of the reads that came from code that uses nothing of the request. */
  readonly unrelatedReads: number;
}

/** A connection takes a moment to close. */
const CLOSING_MS = 100;
/** Work may poll for a while after the response, if it then stops by itself. */
const LATE_WORK_MS = 1000;

function hasTimerOutlived(timer: Leftover): boolean {
  const { open, lateReads } = timer;
  // A queue's worker that pauses between the tasks of other requests stops soon after the last of them.
  if (timer.rearmed && lateReads === 0)
    return open && (timer.sinceLastRequest > CLOSING_MS || timer.sinceEnd > LATE_WORK_MS);
  if (open) return timer.creator !== 'node' || lateReads > 0;
  return lateReads > 0 && (!timer.stoppedByOwner || timer.lastReadAfter > LATE_WORK_MS);
}

/** A pool keeps whichever connection a request made it open. That is harmless until code reads the context there. */
function hasHandleOutlived({ open, creator, sinceEnd, lateReads, unrelatedReads }: Leftover): boolean {
  return unrelatedReads > 1 || (open && (lateReads > 0 || (creator === 'user' && sinceEnd > CLOSING_MS)));
}

export function describeOutlived(
  subject: Subject,
  { kind }: Pick<Leftover, 'kind'>,
  api: Api = 'throughline',
): Wording {
  const later = api === 'throughline' ? ', or move the work into background()' : '';
  return {
    message: `A ${kind} that ${mention(subject)} made goes on under its name, after the ${subject.kind} has ended.`,
    fix: `If it is shared, make it ${outsideRequests(api)}. If not, stop it when the request ends${later}.`,
  };
}

export const outlived: Rule<Leftover, Leftover> = {
  name: 'outlived',
  find: (leftovers) =>
    leftovers
      .filter((leftover) =>
        (leftover.kind === 'repeating timer' ? hasTimerOutlived : hasHandleOutlived)(leftover),
      )
      .map((facts) => ({ file: facts.file, line: facts.line, requests: [facts.request], facts })),
  describe(leftover) {
    const { kind, creator, api } = leftover;
    const wording = describeOutlived(request(leftover.request), leftover, api);
    // Opening a pool's connection in no context would hide the reads there, and mend none of them.
    if (kind !== 'connection' || creator === 'user') return wording;
    const fix = `The library shares this connection, and code that it calls back reads the context. Pass that code as ${bindCall(api, 'callback')}, or await the promise form of the call.`;
    return { ...wording, fix };
  },
};
