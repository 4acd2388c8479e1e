// A function that is declared once belongs, for one call, to the request that passed it as an argument.
// A generator is treated alike: its first step belongs to the request that called its function.
import { AsyncResource, executionAsyncResource } from 'node:async_hooks';
import type { CheckerState } from '../../state';
import type { WatchedCall } from '../../tracking/call';
import type { ContextRecord } from '../../tracking/context-record';
import type { ShadowContext } from '../../tracking/shadow';
import type { InstrumentedSite } from '../../tracking/sites';
import { noteCaller } from './caller';
import { wasSent } from './misplaced';

interface PassedFunction {
  readonly context: ContextRecord;
  readonly site: InstrumentedSite;
  /** The function has run in that context. */
  isServed: boolean;
}

export interface Passes {
  readonly byFamily: WeakMap<object, PassedFunction>;
  /** The passes (times that a request passed the function) that no call has been matched with, oldest first. */
  readonly waiting: Set<PassedFunction>;
  /** How many calls ran in another request, and how many found no pass to match. */
  misplaced: number;
  unmatched: number;
}

const MAX_WAITING = 100;

export function notePass(
  { callbacks }: CheckerState,
  context: ContextRecord,
  site: InstrumentedSite,
  fn: InstrumentedSite,
): void {
  const passes = callbacks.passes.get(fn) ?? {
    byFamily: new WeakMap(),
    waiting: new Set(),
    misplaced: 0,
    unmatched: 0,
  };
  callbacks.passes.set(fn, passes);
  const { byFamily, waiting } = passes;
  if (waiting.has(byFamily.get(context.family)!)) return;
  const pass = { context, site, isServed: false };
  byFamily.set(context.family, pass);
  if (waiting.add(pass).size > MAX_WAITING) waiting.delete(waiting.values().next().value!);
}

function findOwnPass({ byFamily }: Passes, shadow: ShadowContext | undefined): PassedFunction | undefined {
  for (let context = shadow?.context ?? shadow?.left; context !== undefined; context = context.parent)
    if (byFamily.has(context.family)) return byFamily.get(context.family);
  return undefined;
}

/** Returns whether the call was matched with a pass. */
export function judgePassedCall(call: WatchedCall, shadow: ShadowContext | undefined): boolean {
  const { state, site: fn, context: found } = call;
  const passes = state.callbacks.passes.get(fn);
  if (passes === undefined) return false;
  const { isGenerator } = fn.details;
  const own = findOwnPass(passes, shadow);
  if (own !== undefined) own.isServed = true;
  if (own !== undefined && passes.waiting.delete(own)) {
    if (isGenerator) call.generatorOwner = own.context;
    return true;
  }
  // A bound function runs where it was meant to.
  const isBound =
    found !== undefined &&
    executionAsyncResource() instanceof AsyncResource &&
    own !== undefined &&
    !shadow?.connection;
  const [pass] = passes.waiting;
  if (pass === undefined) passes.unmatched++;
  if (pass === undefined || isBound || wasSent(pass.context, shadow)) return false;
  // A listener rightly runs in whichever request emits.
  const { addsListener } = pass.site.details;
  if (addsListener && found !== undefined) return false;
  noteCaller(fn, call.maker!);
  if (fn.calledBy === 'throughline') return false;
  const hasNoOpenRequest =
    found === undefined || found.request.endedAt !== undefined || shadow?.connection !== undefined;
  // A call in an open request counts as another request's only if the open request passed the function too.
  if (!hasNoOpenRequest && own === undefined && !isGenerator) return false;

  passes.waiting.delete(pass);
  passes.misplaced++;
  // An uncertain match is confirmed by the counts: one call for each pass, and more than one call in the wrong request.
  const isOneEach = (): boolean =>
    passes.misplaced > 1 && (addsListener || passes.waiting.size + passes.unmatched === 0);
  const isCertain = isGenerator || (hasNoOpenRequest && !addsListener);
  const isConfirmed = (): boolean => !pass.isServed && (isCertain || isOneEach());
  const [cause, site, related] = isGenerator
    ? (['generator', fn, pass.site] as const)
    : (['argument', pass.site, fn] as const);
  if (isGenerator) call.generatorOwner = pass.context;
  site.caller = fn.caller;
  call.misplaced = { cause, site, related, expected: pass.context, found, isConfirmed, reads: 0 };
  return true;
}
