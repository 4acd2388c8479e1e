// A call that runs outside its request is no fault until the context is read. This counts those reads.
import { captureStack, resolveSite } from '@throughline/probe';
import type { Cause, MisplacedCall, MisplacedFunction, Place } from '@throughline/rules';
import type { CheckerState } from '../../state';
import {
  apiFor,
  descendsFrom,
  displayId,
  type CheckedStore,
  type ContextRecord,
} from '../../tracking/context-record';
import type { ShadowContext } from '../../tracking/shadow';
import type { InstrumentedSite } from '../../tracking/sites';
import type { ClosureStats } from './closures';

/** One call that belongs to the context `expected`, and runs in `found`. */
export interface OutOfContextCall {
  /** What ties it to `expected`. */
  readonly cause: Cause;
  /** The line to report. */
  readonly site: InstrumentedSite;
  readonly expected: ContextRecord;
  readonly found: ContextRecord | undefined;
  /** Set for a closure. */
  readonly stats?: ClosureStats | undefined;
  /** Where `expected` passed the function, posted the message or waited. */
  readonly related?: Place | undefined;
  /** Asked when the evidence is gathered: whether later events confirm that the call was misplaced. */
  readonly isConfirmed?: () => boolean;
  reads: number;
}

interface Tally {
  readonly call: OutOfContextCall;
  readonly store: CheckedStore;
  readonly place: Place;
  count: number;
}

/** By site, and then by closure or by request. */
export type Tallies = Map<InstrumentedSite, Map<object, Tally>>;

const TALLIES_PER_SITE = 100;

/** Whether the request itself sent its work to where it now runs: by `detach()`, `run()` or `background()`. */
export function wasSent(expected: ContextRecord, shadow: ShadowContext | undefined): boolean {
  const found = shadow?.context;
  if (found === undefined) return descendsFrom(shadow?.left, expected);
  // A job or a nested scope that was started for a request has that request's id. Another request may only share it.
  const isStarted = found.request.kind !== 'request' || found.id !== found.request.id;
  const continues = isStarted && found.id !== undefined && found.id === expected.id;
  return continues || descendsFrom(found, expected);
}

/** A message that a loop has taken concerns the reads inside that loop alone. */
function findLineInLoop({ file, line, details }: InstrumentedSite): Place | undefined {
  const frames = captureStack(24).map(resolveSite);
  return frames.findLast(
    (frame) => frame.file === file && frame.line >= line && frame.line <= line + details.loopLines!,
  );
}

export function noteMisplacedRead(state: CheckerState, call: OutOfContextCall, store: CheckedStore): void {
  const { site, expected } = call;
  if (!expected.stores.includes(store)) return;
  const place = call.reads > 0 || site.details.loopLines === undefined ? site : findLineInLoop(site);
  if (place === undefined || call.reads++ > 0) return;
  const tallies = state.callbacks.tallies.get(site) ?? new Map<object, Tally>();
  state.callbacks.tallies.set(site, tallies);
  const key = call.stats ?? expected.family;
  const tally =
    tallies.get(key) ?? (tallies.size < TALLIES_PER_SITE ? undefined : tallies.values().next().value);
  if (tally === undefined) tallies.set(key, { call, store, place, count: 1 });
  else tally.count++;
  state.changed(tally === undefined && tallies.size <= 2);
}

/** A function is being called in `entered`. A callback that tests its context, and then does its work in its own, has lost nothing. */
export function noteReentry(state: CheckerState, entered: ContextRecord | undefined): void {
  if (state.callbacks.tallies.size === 0) return;
  const call = state.running.stack.findLast(
    ({ misplaced, site }) => misplaced?.reads && site.details.testsCall,
  )?.misplaced;
  if (call?.reads !== 1 || !wasSent(call.expected, { context: entered })) return;
  const tallies = state.callbacks.tallies.get(call.site)!;
  const key = call.stats ?? call.expected.family;
  const tally = tallies.get(key);
  if (tally !== undefined && --tally.count === 0) tallies.delete(key);
  call.reads = 0;
  state.changed(true);
}

function toEvidence({ call: { site, stats, expected, found }, count }: Tally): MisplacedCall {
  return {
    owner: displayId(expected),
    found: found && displayId(found),
    count,
    usesRequest: stats?.usesRequest ?? false,
    calledByOwner: stats?.calledByOwner ?? false,
    ownerEnded: stats?.ownerEnded ?? false,
    ranInSeveral: stats?.ranInSeveral ?? false,
    foundHasOwn: found?.family.calledClosures?.has(site) ?? false,
  };
}

/** The misplaced calls of the requests whose serial number is above `since`. */
export function listMisplaced({ callbacks }: CheckerState, since: number): MisplacedFunction[] {
  return [...callbacks.tallies].flatMap(([{ caller }, tallies]) => {
    const recent = [...tallies.values()].filter(
      ({ call }) => call.expected.request.serial > since && (call.isConfirmed?.() ?? true),
    );
    return [...new Set(recent.map(({ call }) => call.cause))].map((cause) => {
      const group = recent.filter(({ call }) => call.cause === cause);
      const { place, store, call } = group[0]!;
      const related = call.related && { file: call.related.file, line: call.related.line };
      return {
        file: place.file,
        line: place.line,
        cause,
        api: apiFor(store),
        caller,
        related,
        calls: group.map(toEvidence),
      };
    });
  });
}
