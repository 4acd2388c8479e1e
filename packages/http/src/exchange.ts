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

/** One request and its response: it remembers the request's last good context, and brings stray code back to it. */
export class Exchange {
  /** `undefined` for a skipped request, which is kept out of other requests' contexts all the same. */
  readonly root: Scope | undefined;
  private scope: Scope | undefined;
  private stores: AsyncResource | undefined = undefined;
  private step: Function | undefined = undefined;
  /** Nested scopes that a middleware opened around the rest of the request. */
  private nested: Scope[] | undefined = undefined;
  /** Set by the events of `res`. */
  responseComplete: boolean = false;
  /** What the connection had sent before this response. */
  bytesBefore: number = 0;
  /** Free for the framework's adapter. */
  adapterState: unknown = undefined;

  constructor(root: Scope | undefined) {
    this.root = root;
    this.scope = root;
  }

  /** Whether the running code is in another request's context, or has none. */
  strayed(): boolean {
    return storage.getStore()?.root !== this.root;
  }

  /** Says whether control is passed on in this request. A nested scope that it is passed on in lasts from here on. */
  goesOn(): boolean {
    const scope = storage.getStore();
    if (scope?.root !== this.root) return false;
    if (scope !== this.scope) this.adopt(scope!);
    return true;
  }

  /** Notes the context that `step` starts in, and says whether it is this request's. */
  checkpoint(step: Function | undefined): boolean {
    if (!this.goesOn()) return false;
    this.stores = snapshot();
    this.step = step;
    return true;
  }

  private adopt(scope: Scope): void {
    const root = this.root!;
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

  /** Calls `fn` in the last good context. */
  resume<Result>(fn: (...args: never) => Result, self?: unknown, args?: ArrayLike<unknown>): Result {
    return enter(this.scope, this.stores, fn, self, args);
  }

  /** As `resume`, where the step before is to blame: observers are told. */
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
  }

  abort(): void {
    if (this.root === undefined || this.root.ended) return;
    abortForClient(this.root);
  }

  end(status: number | undefined, aborted: boolean): void {
    if (this.root === undefined) return;
    const { failure } = this.root;
    let outcome: Outcome = { status, aborted, failed: failure !== undefined, error: failure?.error };
    if (this.scope !== this.root && hasTimedOut(this.scope!)) outcome = { ...outcome, timedOut: true };
    if (this.nested !== undefined) for (const scope of this.nested.toReversed()) endScope(scope, outcome);
    endScope(this.root, outcome);
  }
}
