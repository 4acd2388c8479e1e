// What the other packages build on. Applications import index.ts.
export { abortForClient, hasTimedOut, setDeadline } from './abort';
export { background } from './background';
export { acceptBaggage, baggageFields, HEADER_LIMITS } from './baggage-fields';
export { bind } from './bind';
export { Carrier, ID_FIELD, VOUCHED_FIELD } from './carrier';
export { current, readScope } from './context';
export { detach } from './detach';
export { drain } from './drain';
export { enter, snapshot, SNAPSHOT_TYPE } from './enter';
export { PROMISES_HOLD_CONTEXT } from './crash-handlers';
export { createSymbolReader, findSymbol } from './find-symbol';
export { keysFlagged } from './flagged';
export { guard } from './guard';
export { isSafeId, MAX_ID_LENGTH, sendableId } from './id';
export { key, type DeclaredKey, type Key } from './key';
export { endScope, startScope } from './lifecycle';
export { addObserver, notify, observeScopes, removeObserver, type ScopeObserver } from './listeners';
export { observe, type Observer, type Origin, type Outcome, type Repair } from './observer';
export {
  ANYTHING,
  BOOLEAN,
  checkArgument,
  checkOptions,
  FUNCTION,
  MILLISECONDS,
  NAME,
  OBJECT,
  type Rule,
} from './options';
export { patch } from './patch';
export { extractPath } from './path';
export { printable } from './printable';
export { recordError } from './record-error';
export { report, reportMoved, reportOnce } from './report';
export { run } from './run';
export { RUNTIME } from './runtime';
export { Scope } from './scope';
export { scoped } from './scoped';
export { serialize } from './serialize';
export { settle, type RunResult } from './settle';
export { listeners, shared, SHARED_SLOT, storage, type Shared } from './shared';
export { getSlot } from './slot';
export type {
  BlockedTime,
  Call,
  ClientSpan,
  LoopSource,
  ScopeSpan,
  SpanIds,
  SpanOrigin,
  SpanSource,
} from './spans';
export { existingSpanIds, findParentIds, traceFields } from './trace';
export { writeStderr } from './stderr';
export { newId } from './uuid';
export { readValue } from './values';
export { toScope, type Context } from './view';
