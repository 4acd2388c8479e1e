// What Node's resource objects say about themselves. Apart from `hasRef`, these fields are private.
import { findSymbol, reportMoved } from '@throughline/core/internal';
import { resourceType, type Phase } from '../model/resource-types';

export interface NativeResource {
  hasRef?(): boolean | undefined;
  getAsyncId?(): number;
  readonly handle?: NativeResource;
  readonly _destroyed?: boolean;
  readonly _idleTimeout?: number;
  readonly _repeat?: number | null;
  readonly _onTimeout?: unknown;
  readonly _onImmediate?: unknown;
  /** A crypto job has it only if it is asynchronous. */
  readonly ondone?: unknown;
  /** The function that a tick will call. */
  readonly callback?: Function;
  readonly fd?: number;
  readonly reading?: boolean;
}

/** An agent that reuses a socket announces a wrapper around its handle. */
function unwrapHandle(resource: NativeResource): NativeResource {
  return resource.handle ?? resource;
}

export function isTimer(type: string): boolean {
  return type === 'Timeout' || type === 'Immediate';
}

/** Without the field, the timer counts as one that has run once and is done, which raises no false finding. */
function readTimer<Field extends '_repeat' | '_idleTimeout' | '_destroyed'>(
  timer: NativeResource,
  field: Field,
): NativeResource[Field] {
  if (!(field in timer)) reportMoved(`A timer's ${field}`, 'the delays and ends of timers may be missing');
  return timer[field];
}

export function isRepeating(timer: NativeResource): boolean {
  return typeof readTimer(timer, '_repeat') === 'number';
}

export function timerDelay(timer: NativeResource): number {
  return readTimer(timer, '_idleTimeout') ?? 0;
}

export function isTimerPending(timer: NativeResource | undefined): boolean {
  return timer !== undefined && readTimer(timer, '_destroyed') === false;
}

/** Tells a cleared timer from one that has fired. */
export function wasCleared(timer: NativeResource | undefined): boolean {
  return timer !== undefined && typeof timer._onTimeout !== 'function';
}

/** The object that can tell later whether the resource is still active, if it has one. */
export function findNative(type: string, resource: NativeResource): NativeResource | undefined {
  if (type === 'PROMISE' || type === 'TickObject') return undefined;
  if (isTimer(type) || resourceType(type).oneShot) return resource;
  const handle = unwrapHandle(resource);
  return typeof handle.getAsyncId === 'function' && typeof handle.hasRef === 'function' ? handle : undefined;
}

/** Whether it may still call back. A handle that does not keep the process alive counts as done. */
export function mayCallBack(id: number, type: string, native: NativeResource, hasRun: boolean): boolean {
  if (isTimer(type)) return isTimerPending(native);
  if (resourceType(type).oneShot)
    return !hasRun && (!type.endsWith('REQUEST') || native.ondone !== undefined);
  // The standard streams are always there, and hold the loop only while they are read.
  const standard = type === 'TTYWRAP' || native.fd === 0 || native.fd === 1 || native.fd === 2;
  if (standard && !native.reading) return false;
  return native.hasRef!() === true && native.getAsyncId!() === id;
}

export function isUnrefTimer(type: string, native: NativeResource): boolean {
  return isTimer(type) && native.hasRef?.() === false;
}

/** The phase of a callback that is run from a queue, whether or not its resource was recorded. */
export function inferQueuePhase(type: string | undefined, resource: NativeResource): Phase | undefined {
  if (type !== undefined) return resourceType(type).phase;
  // Not instanceof: a test runner's promises belong to another realm.
  if (Symbol.toStringTag in resource && resource[Symbol.toStringTag] === 'Promise') return 'microtask';
  if ('_idleTimeout' in resource) return 'timers';
  if ('_onImmediate' in resource) return 'check';
  return 'callback' in resource && 'args' in resource ? 'nextTick' : undefined;
}

/** A handle's close callback and its I/O callbacks share one resource. Only a closing handle holds the former. */
export function isHandleClosing(resource: NativeResource): boolean {
  const handle = unwrapHandle(resource);
  return (
    typeof handle.getAsyncId === 'function' &&
    handle.hasRef?.() !== true &&
    findSymbol(handle, 'handle_onclose') !== undefined
  );
}

/** The socket or child process that a handle works for. */
type Wrapper = Partial<Record<'destroyed' | 'writableEnded' | 'killed', boolean>>;

/** An unref'd handle is open too. One that has been told to close is not. */
export function isHandleOpen(resource: NativeResource | undefined): boolean {
  if (resource === undefined) return false;
  const handle = unwrapHandle(resource);
  const owner = findSymbol(handle, 'owner_symbol');
  const wrapper: Wrapper | undefined = owner && Reflect.get(handle, owner);
  if (wrapper?.destroyed || wrapper?.writableEnded || wrapper?.killed) return false;
  return wrapper?.destroyed === false || (handle.hasRef?.() ?? false);
}
