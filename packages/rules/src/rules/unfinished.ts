import type { Api } from '../advice';
import type { Place } from '../finding';
import type { Rule } from '../rule';
import { mentionFirst, request, type Subject, type Wording } from '../wording';

const STUCK_MS = 150;
/** A signal may have cut off a healthy request. */
const INTERRUPTED_MS = 1000;
/** A request may sleep, or be a long poll that lasts until its client leaves. */
const LONG_WAIT_MS = 5000;

/** A request that had sent no response when watching ended. */
export interface Wait {
  /** Its method and route. */
  readonly name: string;
  /** Milliseconds until its client left, or watching ended. */
  readonly waited: number;
  readonly clientLeft: boolean;
  /** It is still at an `await`. */
  readonly awaiting: boolean;
  /** A timer of its own is still to fire. */
  readonly sleeping: boolean;
}

/** The place is the request's last wait. */
export interface Unanswered extends Wait, Place {
  readonly request: string;
  /** A signal ended the program. */
  readonly interrupted: boolean;
  readonly api: Api;
}

/** `interrupted` if watching was cut short, so that the request may only have needed more time. */
export function isStuck({ waited, sleeping, clientLeft, awaiting }: Wait, interrupted: boolean): boolean {
  if (sleeping || (clientLeft && !awaiting)) return waited >= LONG_WAIT_MS;
  return waited >= (interrupted && !clientLeft ? INTERRUPTED_MS : STUCK_MS);
}

/** `ending` says how watching ended, as in "the check ended". */
export function describeUnfinished(
  subject: Subject,
  wait: Wait,
  ending: string,
  api: Api = 'throughline',
): Wording {
  const deadline = api === 'throughline' ? 'run({ timeout }) and current().signal' : 'AbortSignal.timeout()';
  const { name, waited, clientLeft, awaiting } = wait;
  return {
    message:
      `${mentionFirst(subject)} (${name}) had no answer when ${clientLeft ? 'its client left' : ending}, ` +
      `after ${Math.round(waited)} ms. ${awaiting ? 'It still waits here.' : 'This is the last code that it ran.'}`,
    fix: awaiting
      ? `Settle the promise on every path, or give the wait a deadline with ${deadline}.`
      : 'Send a response or call next() on every path, errors included.',
  };
}

export const unfinished: Rule<Unanswered, Unanswered> = {
  name: 'unfinished',
  find: (unanswered) =>
    unanswered
      .filter((wait) => isStuck(wait, wait.interrupted))
      .map((facts) => ({ file: facts.file, line: facts.line, requests: [facts.request], facts })),
  describe: (wait) => describeUnfinished(request(wait.request), wait, 'the check ended', wait.api),
};
