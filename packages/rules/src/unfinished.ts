import type { Evidence, Unanswered } from './evidence';
import type { Finding } from './finding';

const STUCK_MS = 150;
/** A signal may have cut off a request in good health. */
const INTERRUPTED_MS = 1000;
/** A request may sleep, or be a long poll that lasts until its client leaves. */
const PATIENT_MS = 5000;

function patienceFor({ sleeping, clientLeft, awaiting }: Unanswered, interrupted: boolean): number {
  if (sleeping || (clientLeft && !awaiting)) return PATIENT_MS;
  return interrupted && !clientLeft ? INTERRUPTED_MS : STUCK_MS;
}

export function unfinished({
  unanswered,
  interrupted,
}: Pick<Evidence, 'unanswered' | 'interrupted'>): Finding[] {
  return unanswered
    .filter((request) => request.waited >= patienceFor(request, interrupted))
    .map(({ file, line, request, name, waited, clientLeft, awaiting }) => ({
      rule: 'unfinished',
      file,
      line,
      requests: [request],
      count: 1,
      message:
        `Request ${request} (${name}) had no answer when ${clientLeft ? 'its client left' : 'the check ended'}, ` +
        `after ${Math.round(waited)} ms. ${awaiting ? 'It still waits here.' : 'This is the last code that it ran.'}`,
      fix: awaiting
        ? 'Settle the promise on every path, or give the wait a deadline with run({ timeout }) and current().signal.'
        : 'Send a response or call next() on every path, errors included.',
    }));
}
