// Finds the server span that another instrumentation has made for a request.
import { EventEmitter } from 'node:events';
import type { Context, Span } from '@opentelemetry/api';
import { reportMoved, type Scope } from '@throughline/core/internal';
import { context, HTTP_METADATA, ROOT_CONTEXT, SpanKind, SUPPRESSED, trace } from './api';
import { getOwner } from './owned-context';
import type { SdkSpan } from './sdk-span';

/** What the stock HTTP instrumentation keeps in a request's context. */
interface HttpMetadata {
  readonly span: Span;
  route?: string;
}

export interface FoundSpan {
  readonly context: Context;
  /** Missing if the other instrumentation was told to ignore the request. */
  readonly span: SdkSpan | undefined;
}

const READ_CONTEXT = Symbol('throughline.readContext');
const claimed = new WeakSet<Span>();

/** The stock instrumentation binds a request's listeners to its context, which may not be the active one by now. */
function readBoundContext(request: object): Context | undefined {
  if (!Object.hasOwn(request, 'once') || !(request instanceof EventEmitter)) return undefined;
  let bound: Context | undefined;
  request.once(READ_CONTEXT, () => (bound = context.active())).emit(READ_CONTEXT);
  return bound;
}

/** The stock instrumentation reads the route from here, for its histogram too. */
function shareRoute(scope: Scope, metadata: HttpMetadata): void {
  let theirs = metadata.route;
  Object.defineProperty(metadata, 'route', {
    get: () => scope.route ?? theirs,
    set(route: string) {
      theirs = route;
    },
  });
}

/** Gives the context's span if it is a server span, and only once. */
export function claimServerSpan(found: Context): SdkSpan | undefined {
  const span: SdkSpan | undefined = trace.getSpan(found);
  if (span?.kind !== SpanKind.SERVER || claimed.has(span)) return undefined;
  claimed.add(span);
  return span;
}

/** The server span that was made for this very request, if there is one. */
export function findServerSpan(scope: Scope, request: object): FoundSpan | undefined {
  const bound = readBoundContext(request);
  const found = bound ?? context.active();
  if (bound?.getValue(SUPPRESSED) === true) return { context: found, span: undefined };
  if (found === ROOT_CONTEXT || getOwner(found) !== undefined) return undefined;

  const metadata = found.getValue(HTTP_METADATA) as HttpMetadata | undefined;
  const span: SdkSpan | undefined = metadata?.span ?? trace.getSpan(found);
  if (span === undefined || claimed.has(span)) return undefined;
  if (metadata === undefined && span.kind !== SpanKind.SERVER) return undefined;
  // A context that is merely active may be left over from another request.
  const path = span.attributes?.['url.path'] ?? scope.path;
  const hasEnded = span.kind !== undefined && !span.isRecording();
  if (bound === undefined && (hasEnded || path !== scope.path)) return undefined;

  claimed.add(span);
  if (metadata !== undefined) shareRoute(scope, metadata);
  else if (span.instrumentationScope?.name === '@opentelemetry/instrumentation-http')
    reportMoved("OpenTelemetry's context key RPC_METADATA", 'its request histogram has no route');
  return { context: found, span };
}
