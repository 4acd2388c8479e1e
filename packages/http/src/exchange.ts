import type { AsyncResource } from 'node:async_hooks';
import {
  abortForClient,
  endScope,
  enter,
  hasTimedOut,
  notify,
  snapshot,
  storage,
  type Outcome,
  type Scope,
} from '@throughline/core/internal';

/**
 * One request and its response. It remembers the context in which the request's latest middleware started, and
 * restores that for code that runs in the wrong one ("healing").
 */
export class Exchange {
  /** `undefined` for a skipped request, which is kept out of other requests' contexts all the same. */
  readonly root: Scope | undefined;
  private scope: Scope | undefined;
  private stores: AsyncResource | undefined = undefined;
  /** The latest middleware, hook or handler. */
  private step: Function | undefined = undefined;
  /** Nested scopes that a middleware opened around the rest of the request, outermost first. */
  private nested: Scope[] | undefined = undefined;
  /** Set by the events of `res`. */
  responseComplete: boolean = false;
  /** What the connection had sent before this response. */
  bytesBefore: number = 0;
  /** The options of the mount that saw the request last. */
  policy: unknown = undefined;
  /** Free for the framework's adapter. */
  adapterState: unknown = undefined;

  constructor(root: Scope | undefined) {
    this.root = root;
    this.scope = root;
  }

  /** Whether the running code is in another request's context, or has none. */
  isOutOfContext(): boolean {
    return storage.getStore()?.root !== this.root;
  }

  /** If the active scope is this request's, makes it the one that the request goes on in, and returns true. */
  tryAdoptActiveScope(): boolean {
    const scope = storage.getStore();
    if (scope?.root !== this.root) return false;
    if (scope !== this.scope) this.adopt(scope!);
    return true;
  }

  /** As `tryAdoptActiveScope`, at the start of `step`: every other store is saved too. */
  checkpoint(step: Function | undefined): boolean {
    if (!this.tryAdoptActiveScope()) return false;
    this.stores = snapshot();
    this.step = step;
    return true;
  }

  private adopt(scope: Scope): void {
    const { root } = scope;
    this.scope = scope;
    if (root.ended) return;
    root.innermost = scope === root ? undefined : scope;
    const opened: Scope[] = [];
    for (let each: Scope | undefined = scope.base; each?.parent && !each.endsWithRoot; each = each.parent) {
      each.endsWithRoot = true;
      opened.push(each);
    }
    (this.nested ??= []).push(...opened.reverse());
  }

  /** Calls `fn` in the context of the latest checkpoint. */
  resume<Result>(fn: (...args: never) => Result, self?: unknown, args?: ArrayLike<unknown>): Result {
    return enter(this.scope, this.stores, fn, self, args);
  }

  /** As `resume`, where the step before lost the context: observers are told. */
  repair<Result>(fn: (...args: never) => Result, self: unknown, args: ArrayLike<unknown>): Result {
    // Before the first step, nothing can have lost the context.
    if (this.root !== undefined && this.step !== undefined) {
      notify('repair', this.root, { found: storage.getStore()?.base, by: this.step });
    }
    return this.resume(fn, self, args);
  }

  /** Keeps the first error: later ones come from handling it. */
  fail(error: unknown): void {
    if (this.root?.ended === false) this.root.failure ??= { error, recorded: false };
    else this.root?.onLateError?.(this.root, error);
  }

  abort(): void {
    if (this.root?.ended === false) abortForClient(this.root);
  }

  end(status: number | undefined, aborted: boolean): void {
    const { root, nested } = this;
    if (root === undefined || root.ended) return;
    let outcome: Outcome = {
      status,
      aborted,
      failed: root.failure !== undefined,
      error: root.failure?.error,
    };
    if (nested !== undefined) {
      if (nested.some(hasTimedOut)) outcome = { ...outcome, timedOut: true };
      for (const scope of nested.toReversed()) endScope(scope, outcome);
    }
    root.headers = undefined;
    endScope(root, outcome);
  }
}
