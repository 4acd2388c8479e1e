import { observeScopes, type Scope } from '@throughline/core/internal';
import { REQUEST_EVENTS, type SharedMemory } from './shared-memory';

export interface ScopeCounter {
  hasOpenScopes(): boolean;
  stop(): void;
}

/** Counts the open scopes, and for the worker, the starts and ends of requests. */
export function countScopes({ flags }: SharedMemory, onStart: () => void): ScopeCounter {
  let open = 0;
  function countRequest(scope: Scope): void {
    if (scope.httpMethod !== undefined) flags[REQUEST_EVENTS]!++;
  }
  const { stop } = observeScopes({
    ignoresErrors: true,
    start(scope): void {
      open++;
      countRequest(scope);
      onStart();
    },
    end(scope): void {
      // It may have started before the watchdog did.
      if (open > 0) open--;
      countRequest(scope);
    },
  });
  return { hasOpenScopes: () => open > 0, stop };
}
