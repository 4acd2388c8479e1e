import { ASYNC_CALL, AWAIT } from './calls-by-name';
import type { Resource } from './trace-file';

function spellDelay(delay: number): string {
  return delay >= 1000 && delay % 100 === 0 ? `${delay / 1000} s` : `${delay} ms`;
}

/** `setTimeout 5 ms`, `fs.readFile`. */
export function resourceLabel({ name, delay }: Pick<Resource, 'name' | 'delay'>): string {
  return delay !== undefined && /^set(?:Timeout|Interval)$/.test(name)
    ? `${name} ${spellDelay(delay)}`
    : name;
}

/** `await loadStock`: an await is known by the function or the call whose promise it waits for. */
export function awaitLabel(resource: Resource, awaited: Resource | undefined, delay?: number): string {
  if (awaited === undefined || awaited.name === AWAIT) {
    return resource.caller === undefined ? AWAIT : `${AWAIT} in ${resource.caller}`;
  }
  if (awaited.name === ASYNC_CALL) {
    // Optimised code has no frame for Promise.resolve(), whose promise then looks like the caller's own.
    const inlined = awaited.caller === resource.caller && awaited.line === resource.line;
    return `${AWAIT} ${inlined ? 'Promise.resolve' : (awaited.caller ?? 'async function')}`;
  }
  const returned = awaited.caller !== resource.caller ? awaited.caller : undefined;
  return `${AWAIT} ${returned ?? resourceLabel({ name: awaited.name, delay })}`;
}
