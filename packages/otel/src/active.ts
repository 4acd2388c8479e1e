import { AsyncLocalStorage } from 'node:async_hooks';
import type { Context, Span } from '@opentelemetry/api';
import { reportOnce, type Scope, type SpanIds } from '@throughline/core/internal';
import { context, HTTP_METADATA, INVALID_SPAN_CONTEXT, ROOT_CONTEXT, trace } from './api';
import { getOwner } from './owned-context';
import { getSpanState } from './span-state';

/** Holds the context where no context manager is registered. Until it is used, it costs nothing. */
const unmanaged = new AsyncLocalStorage<Context>();

function callWithFallback<Result>(entered: Context, body: () => Result): Result {
  const active = context.active();
  if (active === entered) return body();
  // Some context managers, such as Sentry's, activate a copy.
  const span = trace.getSpan(entered);
  if (span === undefined || span === trace.getSpan(active)) return body();
  reportOnce(
    "No OpenTelemetry context manager is registered, so other libraries' spans will not nest under ours. " +
      'Fix: call provider.register() (SDK 2), or context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable()).',
  );
  return unmanaged.run(entered, body);
}

export function withActiveContext<Result>(entered: Context, body: () => Result): Result {
  return context.with(entered, callWithFallback<Result>, undefined, entered, body);
}

/** A span that the application began from a blank context, as a consumer does, and not some other request's. */
function wasStartedByApplication(found: Context, own: Context | undefined): boolean {
  const request = found.getValue(HTTP_METADATA);
  return (
    trace.getSpan(found) !== undefined && (request === undefined || request === own?.getValue(HTTP_METADATA))
  );
}

/** The active context if it belongs with `scope`, and otherwise the scope's own. */
export function activeContext(scope: Scope | undefined): Context {
  const managed = context.active();
  const found = managed === ROOT_CONTEXT ? (unmanaged.getStore() ?? managed) : managed;
  const owner = getOwner(found);
  if (owner === scope?.root) return found;
  const own = getSpanState(scope)?.context;
  if (owner === undefined && (own === undefined || wasStartedByApplication(found, own))) return found;
  return own ?? ROOT_CONTEXT;
}

export function readValidIds(span: Span | undefined): SpanIds | undefined {
  const ids = span?.spanContext();
  return ids?.traceId === INVALID_SPAN_CONTEXT.traceId ? undefined : ids;
}
