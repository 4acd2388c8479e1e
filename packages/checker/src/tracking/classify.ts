// Decides which stores are checked: Throughline's, the application's own, and those that packages keep requests in.
import { captureStack, resolveSite, type Frame } from '@throughline/probe';
import type { CheckerState } from '../state';
import type { CheckedStore } from './context-record';
import { findRequest } from './shadow';

/** How many of a package's reads are examined for one that the user's code asked for. */
const READS_EXAMINED = 200;
/** The most frames that a package's accessor, such as `cls.get()`, is taken to have. */
const ACCESSOR_FRAMES = 3;

/** The stack from the caller of a patched method outwards. */
export function captureCallerFrames(): Frame[] {
  const frames = captureStack(16).filter(({ file, awaiting }) => file !== '' && !awaiting);
  return frames.map(resolveSite).filter(({ kind }) => kind !== 'throughline');
}

/**
 * For a store that is being entered and is not checked so far. A test runner enters its own outside any request, so a
 * package's counts only once it is entered in a request that has yet to be answered.
 */
export function classifyStore(
  state: CheckerState,
  peek: () => unknown,
  isFirstEntry: boolean,
): CheckedStore | undefined {
  const response = findRequest(state.shadow.getStore())?.response?.deref();
  const isInRequest = response?.headersSent === false && (isFirstEntry || peek() === undefined);
  if (!isFirstEntry && !isInRequest) return undefined;
  const unpack = (value: unknown): unknown => value;
  const [caller] = captureCallerFrames();
  if (caller?.kind === 'user') return { kind: 'application', peek, unpack, isIgnored: false };
  if (caller?.kind !== 'library' || !isInRequest) return undefined;
  return { kind: 'package', peek, unpack, isIgnored: true, package: caller.package, readsExamined: 0 };
}

/** A package's store stops being ignored when the user's code reads it, directly or through that package's accessor. */
export function examineRead({ running }: CheckerState, store: CheckedStore): void {
  if (running.stack.length === 0 || store.readsExamined!++ >= READS_EXAMINED) return;
  const frames = captureCallerFrames();
  const at = frames.findIndex((frame) => frame.kind !== 'library' || frame.package !== store.package);
  if (at <= ACCESSOR_FRAMES && frames[at]?.kind === 'user') store.isIgnored = false;
}
