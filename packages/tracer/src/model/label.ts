import { ASYNC_CALL, AWAIT } from './call-names';
import type { Resource } from './trace-file';

/** What a call is known by. */
export interface CallName {
  /** The function that was called. An await of a plain value has none. */
  readonly name: string | undefined;
  readonly delay?: number;
  /** The user's function that awaits it; empty if that has no name. */
  readonly awaitedIn?: string;
}

function formatDelay(delay: number): string {
  return delay >= 1000 && delay % 100 === 0 ? `${delay / 1000} s` : `${delay} ms`;
}

/** `setTimeout 5 ms`, `fs.readFile`, `await loadStock`. */
export function resourceLabel({ name, delay, awaitedIn }: CallName): string {
  if (name === undefined) return awaitedIn ? `${AWAIT} in ${awaitedIn}` : AWAIT;
  const isTimer = delay !== undefined && (name === 'setTimeout' || name === 'setInterval');
  const label = isTimer ? `${name} ${formatDelay(delay)}` : name;
  return awaitedIn === undefined ? label : `${AWAIT} ${label}`;
}

/** An await is known by the function or the call whose promise it waits for. */
export function awaitedName(resource: Resource, awaited: Resource | undefined): string | undefined {
  if (awaited === undefined || awaited.name === AWAIT) return undefined;
  if (awaited.name === ASYNC_CALL) {
    // Optimised code has no frame for Promise.resolve(), whose promise then looks like the caller's own.
    const inlined = awaited.caller === resource.caller && awaited.line === resource.line;
    return inlined ? 'Promise.resolve' : (awaited.caller ?? 'async function');
  }
  return (awaited.caller !== resource.caller ? awaited.caller : undefined) ?? awaited.name;
}
