// What Node's resource objects say about themselves. Apart from `hasRef`, these fields are private.
import { QUEUE_PHASES, servedBy, type Phase } from './resource-kinds';

export interface Native {
  hasRef?(): boolean | undefined;
  getAsyncId?(): number;
  readonly handle?: Native;
  readonly _destroyed?: boolean;
  readonly _idleTimeout?: number;
  readonly _repeat?: number | null;
  readonly _onTimeout?: unknown;
  readonly _onImmediate?: unknown;
  /** A crypto job has it only if it is asynchronous. */
  readonly ondone?: unknown;
  /** A tick's. */
  readonly callback?: Function;
  readonly fd?: number;
  readonly reading?: boolean;
}

/** An agent that reuses a socket announces a wrapper around its handle. */
function handleOf(resource: Native): Native {
  return resource.handle ?? resource;
}

function symbolOn(handle: Native, description: string): symbol | undefined {
  return Object.getOwnPropertySymbols(handle).find((symbol) => symbol.description === description);
}

export function isTimer(type: string): boolean {
  return type === 'Timeout' || type === 'Immediate';
}

export function repeats(timer: Native): boolean {
  return timer._repeat !== null;
}

export function delayOf(timer: Native): number {
  return timer._idleTimeout!;
}

export function isPending(timer: Native | undefined): boolean {
  return timer !== undefined && !timer._destroyed;
}

/** As against having fired. */
export function wasCleared(timer: Native | undefined): boolean {
  return timer !== undefined && typeof timer._onTimeout !== 'function';
}

/** A job for the thread pool or the OS that calls back exactly once. */
export function isOneShot(type: string): boolean {
  return (
    servedBy(type) !== undefined &&
    /REQ(?!UEST)|(?<!HTTPCLIENT)REQUEST$|CONNECT|^(?:QUERY|WRITE)WRAP$/.test(type)
  );
}

/** The object to ask later whether the resource is still there, if it can tell. */
export function nativeOf(type: string, resource: Native): Native | undefined {
  if (type === 'PROMISE' || type === 'TickObject') return undefined;
  if (isTimer(type) || isOneShot(type)) return resource;
  const handle = handleOf(resource);
  return typeof handle.getAsyncId === 'function' && typeof handle.hasRef === 'function' ? handle : undefined;
}

/** Whether it may still call back. A handle that holds nothing open counts as gone. */
export function isLive(id: number, type: string, native: Native, hasRun: boolean): boolean {
  if (isTimer(type)) return isPending(native);
  if (isOneShot(type)) return !hasRun && (!type.endsWith('REQUEST') || native.ondone !== undefined);
  // The standard streams are always there, and hold the loop only while they are read.
  const standard = type === 'TTYWRAP' || native.fd === 0 || native.fd === 1 || native.fd === 2;
  if (standard && !native.reading) return false;
  return native.hasRef!() === true && native.getAsyncId!() === id;
}

export function isUnref(type: string, native: Native): boolean {
  return isTimer(type) && native.hasRef?.() === false;
}

/** The phase of a callback that is run from a queue, whether or not its resource was recorded. */
export function queuePhase(type: string | undefined, resource: Native): Phase | undefined {
  if (type !== undefined) return QUEUE_PHASES[type];
  // Not instanceof: a test runner's promises belong to another realm.
  if (Symbol.toStringTag in resource && resource[Symbol.toStringTag] === 'Promise') return 'microtask';
  if ('_idleTimeout' in resource) return 'timers';
  if ('_onImmediate' in resource) return 'check';
  return 'callback' in resource && 'args' in resource ? 'nextTick' : undefined;
}

/** A handle's close callback and its I/O callbacks share one resource. Only a closing handle holds the former. */
export function isClosing(resource: Native): boolean {
  const handle = handleOf(resource);
  return (
    typeof handle.getAsyncId === 'function' &&
    handle.hasRef?.() !== true &&
    symbolOn(handle, 'handle_onclose') !== undefined
  );
}

/** The socket or child process that a handle works for. */
type Wrapper = Partial<Record<'destroyed' | 'writableEnded' | 'killed', boolean>>;

/** Whether or not it holds the loop. A handle that has been told to close counts as closed. */
export function isOpen(resource: Native | undefined): boolean {
  if (resource === undefined) return false;
  const handle = handleOf(resource);
  const owner = symbolOn(handle, 'owner_symbol');
  const wrapper: Wrapper | undefined = owner && Reflect.get(handle, owner);
  if (wrapper?.destroyed || wrapper?.writableEnded || wrapper?.killed) return false;
  return wrapper?.destroyed === false || (handle.hasRef?.() ?? false);
}
