import { AsyncLocalStorage } from 'node:async_hooks';
import type { Inbound } from './inbound';
import type { Owner } from './owner';
import type { Stray } from './strays';

/** Lives exactly as long as a request's context does, so its survival is the context's. */
export interface Token {
  readonly context: unknown;
}

/** What the checker knows of the running code. It travels in a store of its own, beside the stores that it checks. */
export interface Mark {
  /** The context that the code runs in. */
  readonly owner?: Owner | undefined;
  readonly token?: Token | undefined;
  /** The context that it left on purpose, as `detach()` does. */
  readonly left?: Owner | undefined;
  /** Set inside a callback that belongs to another context, and in all that it sets off. */
  readonly stray?: Stray | undefined;
  /** The HTTP request that has just arrived. */
  readonly inbound?: Inbound | undefined;
}

const { run, enterWith, getStore } = AsyncLocalStorage.prototype;

/** It has methods of its own, since those of the prototype get wrapped. */
export const marks: AsyncLocalStorage<Mark | undefined> = Object.assign(new AsyncLocalStorage<Mark>(), {
  run,
  enterWith,
  getStore,
});

/** Runs the checker's own timers and threads in no context. */
export const outside: <Result>(fn: () => Result) => Result = AsyncLocalStorage.snapshot();
