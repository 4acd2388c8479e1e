import { setInterval } from 'node:timers';
import { withHooksMuted, type StopEvent } from '@throughline/probe';
import { causeKey, type KeepAliveCause, type KeepAliveReport } from '../model/keep-alive';
import type { Recording } from './recording';
import { trackKeepAlive } from './track-keep-alive';

const POLL_MS = 1000;
/** A program that the same lines hold for this many polls in a row is taken not to exit. */
const STUCK_POLLS = 3;

/** Says what keeps the program alive when it will not exit. Returns the function to call at each stop. */
export function explainWhyRunning(
  owner: () => Recording | undefined,
  send: (report: KeepAliveReport) => void,
): (stop: StopEvent) => void {
  const list = trackKeepAlive(owner);
  const reported = new Set<string>();
  let signalled = false;
  let drained = false;
  let last = '';
  let samePolls = 0;

  function report(occasion: KeepAliveReport['occasion'], causes: KeepAliveCause[]): void {
    // A launcher such as tsx waits for its child, at no line of the user's.
    if (causes.some(({ file }) => file !== null)) send({ occasion, causes });
  }

  function poll(): void {
    const causes = list();
    // A server is meant to stay, until it is told to stop.
    const serves = !signalled && causes.some((cause) => cause.serves);
    const key = serves ? '' : causes.map(causeKey).sort().join('\n');
    samePolls = key === last ? samePolls + 1 : 1;
    last = key;
    if (serves || samePolls !== STUCK_POLLS || reported.has(key)) return;
    reported.add(key);
    report('stays', causes);
  }

  withHooksMuted(() => setInterval(poll, POLL_MS).unref());
  process.on('beforeExit', () => (drained = true));
  return ({ signal, final }) => {
    if (signal === undefined) return drained ? report('drained', list('promises')) : undefined;
    // A program that handles a signal often ends by sending it to itself.
    if (!(final && signalled)) report('signal', list());
    signalled = true;
    reported.clear();
    samePolls = 0;
  };
}
