// The private fields by which Node's timers and handles say that they are still at work.

interface Timeout {
  readonly _repeat: number | null;
  readonly _idleTimeout: number;
  readonly _destroyed: boolean;
  readonly _onTimeout: unknown;
}

interface Wrapper {
  readonly destroyed?: boolean;
  readonly writableEnded?: boolean;
  readonly killed?: boolean;
}

export function repeats(timer: object): boolean {
  return (timer as Timeout)._repeat !== null;
}

export function delayOf(timer: object): number {
  return (timer as Timeout)._idleTimeout;
}

export function isPending(timer: object | undefined): boolean {
  return timer !== undefined && !(timer as Timeout)._destroyed;
}

/** As against having fired. */
export function wasCleared(timer: object | undefined): boolean {
  return timer !== undefined && typeof (timer as Timeout)._onTimeout !== 'function';
}

/** The socket or child process that a handle works for. */
function wrapperOf(handle: object): Wrapper | undefined {
  const symbol = Object.getOwnPropertySymbols(handle).find(
    ({ description }) => description === 'owner_symbol',
  );
  return symbol && Reflect.get(handle, symbol);
}

/** A handle that has been told to close counts as closed. */
export function isOpen(resource: object | undefined): boolean {
  if (resource === undefined) return false;
  // An agent that reuses a socket announces a wrapper around its handle.
  const handle = (resource as { handle?: object }).handle ?? resource;
  const wrapper = wrapperOf(handle);
  if (wrapper?.destroyed || wrapper?.writableEnded || wrapper?.killed) return false;
  return wrapper?.destroyed === false || ((handle as { hasRef?(): boolean }).hasRef?.() ?? false);
}
