import type { Context, Span } from '@opentelemetry/api';
import type { Scope, SpanIds } from '@throughline/core/internal';
import { ROOT_CONTEXT, trace } from './api';
import { redactForeignSpan } from './redact-span';
import { getSpanState } from './span-state';

const OWNER = Symbol.for('throughline.owner.v1');
// The API does not export the key for a context's span, but passes it to `getValue`.
const SPAN: unknown = trace.getSpan({ getValue: (key: symbol) => key } as Context);

/**
 * An OpenTelemetry context that knows its request or job, as do all that derive from it. It also spares a request the two
 * maps and six closures that the API's own would make.
 */
export class OwnedContext implements Context {
  private readonly base: Context;
  private readonly owner: Scope | undefined;
  private readonly span: Span | undefined;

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
    if (key !== SPAN) return new OwnedContext(this.base.setValue(key, value), this.owner, this.span);
    // An instrumentation puts its client span in a context, to write the call's trace headers from it.
    if (value) redactForeignSpan(value as Span);
    const derived = new OwnedContext(this.base, this.owner, value as Span | undefined);
    getSpanState(this.owner)?.onSpanSet?.(derived);
    return derived;
  }

  deleteValue(key: symbol): Context {
    return this.setValue(key, undefined);
  }
}

/** The root scope of the request or job that a context was made for. */
export function getOwner(context: Context): Scope | undefined {
  return context.getValue(OWNER) as Scope | undefined;
}

/** A blank context but for a parent span that is known by its ids alone. */
export function contextWithParent(ids: SpanIds | undefined, isRemote: boolean): Context {
  if (ids === undefined) return ROOT_CONTEXT;
  const { traceId, spanId, traceFlags, traceState } = ids;
  const parent = trace.wrapSpanContext({ traceId, spanId, traceFlags, traceState, isRemote });
  return new OwnedContext(ROOT_CONTEXT, undefined, parent);
}
