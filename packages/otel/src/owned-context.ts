import type { Context, Span } from '@opentelemetry/api';
import type { Scope } from '@throughline/core/internal';
import { trace } from './api';

const OWNER = Symbol.for('throughline.owner.v1');
// The API hands its key to whatever it takes for a context.
const SPAN: unknown = trace.getSpan({ getValue: (key: symbol) => key } as Context);

/**
 * An OpenTelemetry context that knows whose it is, as do all that derive from it. It also spares a request the two
 * maps and six closures that the API's own would make.
 */
export class OwnedContext implements Context {
  private readonly base: Context;
  private readonly owner: Scope | undefined;
  private readonly span: unknown;

  constructor(base: Context, owner: Scope | undefined, span: Span | undefined) {
    this.base = base instanceof OwnedContext ? base.base : base;
    this.owner = owner;
    this.span = span;
  }

  getValue(key: symbol): unknown {
    if (key === SPAN) return this.span;
    return key === OWNER ? this.owner : this.base.getValue(key);
  }

  setValue(key: symbol, value: unknown): Context {
    const base = key === SPAN ? this.base : this.base.setValue(key, value);
    return new OwnedContext(base, this.owner, (key === SPAN ? value : this.span) as Span | undefined);
  }

  deleteValue(key: symbol): Context {
    return this.setValue(key, undefined);
  }
}

/** The root scope of the request or job that a context was made for. */
export function ownerOf(context: Context): Scope | undefined {
  return context.getValue(OWNER) as Scope | undefined;
}
