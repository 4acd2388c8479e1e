import { captureStack, resolveSite } from '@throughline/probe';
import type { Caller, StrayCallback, StrayClosure } from '@throughline/rules';
import { changed } from './changes';
import type { Mark } from './mark';
import { nameOf, stemsFrom, type Owner } from './owner';
import type { Point } from './points';

/** How the closures that one call made from one function have been called. */
export interface Use {
  readonly usesRequest: boolean;
  calls: number;
  calledByOwner: boolean;
  ownerEnded: boolean;
  firstVisitor: Owner | undefined;
  severalVisitors: boolean;
}

/** One call of a closure outside its request. It is no fault until the context is read. */
export interface Stray {
  readonly point: Point;
  readonly use: Use;
  readonly expected: Owner;
  readonly found: Owner | undefined;
  read: boolean;
}

type Tallies = Map<Use, { readonly stray: Stray; count: number }>;

const STACKS_PER_POINT = 16;
const CLOSURES_PER_POINT = 100;

const crossed = new Map<Point, Tallies>();
const lost = new Map<Point, Tallies>();

/** `below` is the function that the callback called. */
function noteCaller(point: Point, below: Function): void {
  const frames = captureStack(8, below)
    .slice(1)
    .filter(({ file, awaiting }) => file !== '' && !awaiting)
    .map(resolveSite);
  point.calledByUs = frames[0]?.kind === 'throughline';
  const frame = frames.find(({ kind }) => kind === 'library' || kind === 'user') ?? frames[0];
  if (frame === undefined) return;
  const caller: Caller = { file: frame.file, line: frame.line, name: frame.name };
  point.caller = frame.kind === 'library' ? { ...caller, package: frame.package } : caller;
}

/** Whether the request itself sent its closure to where it now runs: by `detach()`, `run()` or `background()`. */
export function wasSent(expected: Owner, mark: Mark | undefined): boolean {
  const found = mark?.owner;
  if (found === undefined) return stemsFrom(mark?.left, expected);
  // A job that was started from a request's record has that request's id.
  const continues = found.life.kind !== 'request' && found.id !== undefined && found.id === expected.id;
  return continues || stemsFrom(found, expected);
}

/** Returns nothing if the closure was handed to `bind()` or `run()`, by whichever request. */
export function strayCall(
  point: Point,
  use: Use,
  expected: Owner,
  found: Owner | undefined,
  below: Function,
): Stray | undefined {
  if (point.strayCalls++ < STACKS_PER_POINT) noteCaller(point, below);
  if (point.calledByUs) return undefined;
  use.ownerEnded ||= expected.life.endedAt !== undefined;
  use.firstVisitor ??= found;
  use.severalVisitors ||= found !== undefined && found.family !== use.firstVisitor!.family;
  return { point, use, expected, found, read: false };
}

export function noteStrayRead(stray: Stray, store: number): void {
  const { point, use, expected, found } = stray;
  if (stray.read || !expected.stores.includes(store)) return;
  stray.read = true;
  const byPoint = found === undefined ? lost : crossed;
  const tallies: Tallies = byPoint.get(point) ?? new Map();
  byPoint.set(point, tallies);
  const tally =
    tallies.get(use) ?? (tallies.size < CLOSURES_PER_POINT ? undefined : tallies.values().next().value);
  if (tally === undefined) tallies.set(use, { stray, count: 1 });
  else tally.count++;
  changed(tally === undefined && tallies.size <= 2);
}

function closureOf({ point, use, expected, found }: Stray, count: number): StrayClosure {
  const { usesRequest, calledByOwner, ownerEnded, severalVisitors } = use;
  return {
    owner: nameOf(expected),
    found: found && nameOf(found),
    count,
    usesRequest,
    calledByOwner,
    ownerEnded,
    severalVisitors,
    visitorHasOwn: found?.family.called?.has(point) ?? false,
  };
}

/** Those of the requests after the first `since`. */
export function strayCallbacks(since: number): StrayCallback[] {
  return [...crossed, ...lost].map(([{ file, line, caller }, tallies]) => ({
    file,
    line,
    caller,
    closures: [...tallies.values()]
      .filter(({ stray }) => stray.expected.life.serial > since)
      .map(({ stray, count }) => closureOf(stray, count)),
  }));
}
