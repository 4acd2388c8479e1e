import { setInterval } from 'node:timers';
import { withHooksMuted, type StopEvent } from '@throughline/probe';
import { keyOf, type Holder, type HoldersReport } from '../model/holders';
import type { Recording } from './recording';
import { SERVER, trackHolders } from './track-holders';

const LOOK_EVERY_MS = 1000;
/** A program that the same lines hold for this many looks in a row is taken not to exit. */
const LOOKS = 3;

/** Says what keeps the program alive when it will not exit. Returns the function to call at each stop. */
export function explainWhyRunning(
  owner: () => Recording | undefined,
  send: (report: HoldersReport) => void,
): (stop: StopEvent) => void {
  const list = trackHolders(owner);
  const told = new Set<string>();
  let signalled = false;
  let drained = false;
  let last = '';
  let looks = 0;

  function tell(occasion: HoldersReport['occasion'], holders: Holder[]): void {
    // A launcher such as tsx is held by its child, which is nothing to the user.
    if (holders.some(({ file }) => file !== null)) send({ occasion, holders });
  }

  function look(): void {
    const holders = list();
    // A server is meant to stay, until it is told to stop.
    const serves = !signalled && holders.some(({ label }) => label === SERVER || label === 'Deno.serve');
    const key = serves ? '' : holders.map(keyOf).sort().join('\n');
    looks = key === last ? looks + 1 : 1;
    last = key;
    if (serves || looks !== LOOKS || told.has(key)) return;
    told.add(key);
    tell('stays', holders);
  }

  withHooksMuted(() => setInterval(look, LOOK_EVERY_MS).unref());
  process.on('beforeExit', () => (drained = true));
  return ({ signal, final }) => {
    if (signal === undefined) return drained ? tell('drained', list('promises')) : undefined;
    // A program that handles a signal often ends by sending it to itself.
    if (!(final && signalled)) tell('signal', list());
    signalled = true;
    told.clear();
    looks = 0;
  };
}
