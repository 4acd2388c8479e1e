import type { AsyncResource } from 'node:async_hooks';
import { enter, snapshot } from './enter';
import { checkArgument, FUNCTION } from './options';

// Where Node keeps stores on a resource: one symbol for each before Node 24, then one frame for all.
const STORE_SYMBOLS = new Set(['kResourceStore', 'context_frame']);

/** Node has no public way to leave every store. Where these symbols are unknown, only ours is left. */
function emptySnapshot(): AsyncResource {
  const stores = snapshot();
  for (const symbol of Object.getOwnPropertySymbols(stores)) {
    if (STORE_SYMBOLS.has(symbol.description ?? '')) Reflect.set(stores, symbol, undefined);
  }
  return stores;
}

/** Runs `fn` now, in no request and no other store: for pools, caches and timers that a request happens to create. */
export function detach<Result>(fn: () => Result): Result {
  checkArgument('detach()', 'the argument', fn, FUNCTION);
  return enter(undefined, emptySnapshot(), fn);
}
