import type { Scope } from './scope';

/** A request, a job or a scope inside one. A copy or a printout of it has `id`, `name` and `ended` alone. */
export interface Context {
  readonly id: string;
  /** For a request, its method and route pattern: `GET /orders/:id`. Until a route matches, the method alone. */
  readonly name: string;
  /** The request's method; `undefined` in a job. */
  readonly method: string | undefined;
  /** The request's path as it arrived, without the query; `undefined` in a job. */
  readonly path: string | undefined;
  readonly traceId: string;
  readonly spanId: string;
  readonly ended: boolean;
  /** Aborts when the client leaves before the response is complete, or at the deadline. */
  readonly signal: AbortSignal;
  /** The request or job that this context is in. Ids repeat, so compare roots to ask "is this the same request?". */
  readonly root: Context;
}

// A registered symbol, since the view may come from another copy of the package.
const GET_SCOPE: unique symbol = Symbol.for('throughline.getScope');

/** The scope behind a context. */
export function toScope(context: Context): Scope {
  return (context as ContextView)[GET_SCOPE]();
}

/** The name of a nested scope follows its request's route. */
const NESTED_NAME: PropertyDescriptor = {
  enumerable: true,
  get(this: Context): string {
    return toScope(this).name;
  },
};

/** The scope is in a private field, which no logger, copy or printout can reach. */
export class ContextView implements Context {
  readonly #scope: Scope;
  readonly id: string;
  declare name: string;
  declare ended: boolean;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.id = scope.id;
    // Loggers copy own properties only. Defining an accessor takes V8 microseconds, so a scope updates its own view.
    if (scope.root === scope) this.name = scope.name;
    else Object.defineProperty(this, 'name', NESTED_NAME);
    this.ended = scope.ended;
  }

  get method(): string | undefined {
    return this.#scope.method;
  }

  get path(): string | undefined {
    return this.#scope.path;
  }

  get traceId(): string {
    return this.#scope.traceId;
  }

  get spanId(): string {
    return this.#scope.spanId;
  }

  get signal(): AbortSignal {
    return this.#scope.signal;
  }

  get root(): Context {
    return this.#scope.root.view;
  }

  [GET_SCOPE](): Scope {
    return this.#scope;
  }

  // Node would print each accessor as `[Getter]`.
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return { id: this.id, name: this.name, ended: this.ended };
  }
}
