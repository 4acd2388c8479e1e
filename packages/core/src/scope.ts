import { getAbortSignal, type AbortState } from './abort';
import type { Carrier } from './carrier';
import type { DeclaredKey } from './key';
import { extractPath } from './path';
import type { ScopeSpan } from './spans';
import { ensureSpanIds } from './trace';
import { NO_VALUES, withValue, type Values } from './values';
import { ContextView, type Context } from './view';

/**
 * What the store holds. Applications get its `view`, never the scope itself. It does not refer to `req` or `res`,
 * so late work keeps no request alive.
 */
export class Scope {
  readonly id: string;
  /** The request or job that this scope is nested in, or the scope itself. */
  readonly root: Scope;
  /** The scope around this one. It is dropped at the end, so that a chain of rounds keeps no earlier round alive. */
  parent: Scope | undefined;
  /** The nearest scope that has a signal of its own. */
  abortOwner: Scope;
  abort: AbortState | undefined = undefined;
  ended: boolean = false;
  /** Set when later middleware runs in this nested scope: it then lasts as long as its request. */
  endsWithRoot: boolean = false;
  /** The error so far, from `recordError()` or from the framework's error handling. It is dropped at the end. */
  failure: { readonly error: unknown; readonly recorded: boolean } | undefined = undefined;
  /** On the root of a request: hears of an error that comes after the end. The logger sets it when the client has left. */
  onLateError: ((root: Scope, error: unknown) => void) | undefined = undefined;
  /** On the root of a request: what the store held when its latest middleware started, if not the root itself. */
  innermost: Scope | undefined = undefined;

  label: string | undefined;
  /** These three are set on the root of a request alone. */
  httpMethod: string | undefined = undefined;
  url: string | undefined = undefined;
  route: string | undefined = undefined;
  /** The headers of a request while it is open, by which `withContext()` knows it again; root only. */
  headers: Headers | NodeJS.Dict<string | string[]> | undefined = undefined;

  /** Read it with `readValue()`. A write replaces it, so a nested scope starts with its parent's. */
  values: Values;
  /** The logger's rendering of this scope's fields. A write to a `log` key clears it. */
  logCache: unknown = undefined;
  /** The logger's record of this request or job: its start time and held lines; root only. */
  logRecord: unknown = undefined;
  /** The profiler's record of this request or job, while a profile runs; root only. */
  profileRecord: unknown = undefined;

  /** What the sender said of its trace, and our place in it; root only. */
  carrier: Carrier | undefined = undefined;
  /** Belongs to whatever fills the span slot. */
  span: ScopeSpan | undefined = undefined;

  private cachedView: ContextView | undefined = undefined;

  constructor(id: string, parent?: Scope) {
    this.id = id;
    this.root = parent?.root ?? this;
    this.parent = parent?.base;
    this.abortOwner = parent === undefined || parent.ended ? this : parent.abortOwner;
    this.label = parent?.label;
    this.values = parent?.values ?? NO_VALUES;
  }

  /** The scope itself. Inside `key.with()` the store holds a proxy, and this is the scope behind it. */
  get base(): Scope {
    return this;
  }

  get view(): Context {
    return (this.cachedView ??= new ContextView(this));
  }

  get name(): string {
    if (this.label !== undefined) return this.label;
    const { httpMethod = 'run', route } = this.root;
    return route === undefined ? httpMethod : `${httpMethod} ${route}`;
  }

  get method(): string | undefined {
    return this.root.httpMethod;
  }

  get path(): string | undefined {
    const { url } = this.root;
    return url === undefined ? undefined : extractPath(url);
  }

  get traceId(): string {
    return ensureSpanIds(this).traceId;
  }

  get spanId(): string {
    return ensureSpanIds(this).spanId;
  }

  get signal(): AbortSignal {
    return getAbortSignal(this.abortOwner);
  }

  /** For the root of a request. */
  setRoute(pattern: string): void {
    this.route = pattern;
    this.updateView();
  }

  markEnded(): void {
    this.ended = true;
    this.updateView();
  }

  private updateView(): void {
    const view = this.cachedView;
    if (view === undefined) return;
    try {
      view.ended = this.ended;
      if (this.root === this) view.name = this.name;
    } catch {
      // The application has frozen it.
    }
  }

  write(key: DeclaredKey, value: unknown): void {
    this.values = withValue(this.values, key, value);
    if (key.log) this.logCache = undefined;
  }
}
