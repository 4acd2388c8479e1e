// Who is told when a call ends, and what they are told.
import type { ClientSpan, Scope } from '@throughline/core/internal';
import { registry } from './registry';

export type EndCall = NonNullable<ClientSpan['end']>;

/** Tells the observers that a call has started. Gives the function that ends it, if anyone needs to know. */
export function announceCall(
  scope: Scope | undefined,
  span: ClientSpan | undefined,
  waited: number,
): EndCall | undefined {
  if (scope === undefined || registry.observers.size === 0) return span?.end;
  const listeners = Array.from(registry.observers, (observer) => observer(scope, waited));
  return (outcome) => {
    span?.end?.(outcome);
    for (const listener of listeners.splice(0)) listener();
  };
}

const TIMEOUT = /time[d ]*out/i;

function mentionsTimeout(reason: unknown): boolean {
  const { name, code, message } = Object(reason) as Record<string, unknown>;
  return [reason, name, code, message].some((text) => typeof text === 'string' && TIMEOUT.test(text));
}

/** A caller that gives up at a timeout has seen the call fail. Every client words that differently. */
export function isTimeout(reason: unknown): boolean {
  return mentionsTimeout(reason) || mentionsTimeout((reason as Error | undefined)?.cause);
}
