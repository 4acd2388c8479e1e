import type { Evidence, Leftover } from './evidence';
import type { Finding } from './finding';
import { mention, type Subject, type Wording } from './wording';

/** A connection takes a moment to close. */
const CLOSING_MS = 100;
/** Work may poll for a while after the response, if it then stops by itself. */
const LATE_WORK_MS = 1000;

function goesOn({
  kind,
  maker,
  rearmed,
  open,
  stoppedByOwner,
  age,
  quiet,
  lateReads,
  lastReadAfter,
  untiedReads,
}: Leftover): boolean {
  if (kind === 'repeating timer') {
    // A queue's worker that pauses between the tasks of other requests stops soon after the last of them.
    if (rearmed && lateReads === 0) return open && (quiet > CLOSING_MS || age > LATE_WORK_MS);
    if (open) return maker !== 'node' || lateReads > 0;
    return lateReads > 0 && (!stoppedByOwner || lastReadAfter > LATE_WORK_MS);
  }
  // A pool keeps whichever connection a request made it open. That is harmless until code reads the context there.
  return untiedReads > 1 || (open && (lateReads > 0 || (maker === 'user' && age > CLOSING_MS)));
}

export function outlived({ leftovers }: Pick<Evidence, 'leftovers'>): Finding[] {
  return leftovers.filter(goesOn).map(({ file, line, request, kind }) => ({
    rule: 'outlived',
    file,
    line,
    requests: [request],
    count: 1,
    ...describeOutlived({ kind: 'request', id: request }, { kind }),
  }));
}

export function describeOutlived(subject: Subject, { kind }: Pick<Leftover, 'kind'>): Wording {
  return {
    message: `A ${kind} that ${mention(subject)} made goes on under its name, after the ${subject.kind} has ended.`,
    fix: 'If it is shared, make it inside detach(() => ...). If not, stop it when the request ends, or move the work into background().',
  };
}
