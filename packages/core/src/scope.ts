import { abortSignalOf, type Abort } from './abort';
import type { Carrier } from './carrier';
import type { Context } from './context';
import { pathOf } from './path';
import type { ScopeSpan } from './spans';
import { spanIdsOf } from './trace';

const NO_VALUES: unknown[] = [];

/** What the store holds. It never refers to `req` or `res`, so late work keeps no request alive. */
export class Scope implements Context {
  readonly id: string;
  /** The request or job that this scope is nested in, or the scope itself. */
  readonly root: Scope;
  /** The nearest scope that can abort: one with a deadline, or the root. */
  abortOwner: Scope;
  abort: Abort | undefined = undefined;
  ended: boolean = false;
  /** Set when later middleware runs in this nested scope: it then lasts as long as its request. */
  endsWithRoot: boolean = false;

  label: string | undefined;
  /** These three are set on the root of a request alone. */
  httpMethod: string | undefined = undefined;
  url: string | undefined = undefined;
  route: string | undefined = undefined;

  /** Values by key index. Parent and child share one array until either writes. */
  values: unknown[];
  ownsValues: boolean = false;
  /** The logger's rendering of this scope's fields. A write to a `log` key clears it. */
  logCache: unknown = undefined;

  /** What the sender said of its trace, and our place in it; root only. */
  carrier: Carrier | undefined = undefined;
  /** Belongs to whatever fills the span slot. */
  span: ScopeSpan | undefined = undefined;

  constructor(id: string, parent?: Scope) {
    this.id = id;
    this.root = parent?.root ?? this;
    this.abortOwner = parent?.abortOwner ?? this;
    this.label = parent?.label;
    this.values = parent?.values ?? NO_VALUES;
    if (parent !== undefined) parent.ownsValues = false;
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
    return url === undefined ? undefined : pathOf(url);
  }

  get traceId(): string {
    return spanIdsOf(this).traceId;
  }

  get spanId(): string {
    return spanIdsOf(this).spanId;
  }

  get signal(): AbortSignal {
    return abortSignalOf(this.abortOwner);
  }

  // Printing a context must not show private keys or the query.
  toJSON(): Pick<Context, 'id' | 'name' | 'ended'> {
    return { id: this.id, name: this.name, ended: this.ended };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }
}
