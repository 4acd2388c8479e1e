// Where another instrumentation has made a request's server span, the bridge adds to that one.
import { EventEmitter } from 'node:events';
import type { Attributes, Context, Span, TimeInput } from '@opentelemetry/api';
import type { Scope } from '@throughline/core/internal';
import { context, HTTP_METADATA, SpanKind, SUPPRESSED, trace } from './api';
import { ownerOf } from './owned-context';

interface HttpMetadata {
  readonly span: Span;
  route?: string;
}

/** The SDK's spans show these; the API's type does not. */
type SdkSpan = Span & { readonly kind?: number; readonly ended?: boolean; readonly attributes?: Attributes };

export interface Adoption {
  readonly context: Context;
  /** Missing if the other instrumentation was told to ignore the request. */
  readonly span: Span | undefined;
}

const PROBE = Symbol('throughline.probe');
const claimed = new WeakSet<Span>();

/** The stock instrumentation binds a request's listeners to its context, which may not be the active one by now. */
function boundContext(request: object): Context | undefined {
  if (!Object.hasOwn(request, 'once') || !(request instanceof EventEmitter)) return undefined;
  let bound: Context | undefined;
  request.once(PROBE, () => (bound = context.active())).emit(PROBE);
  return bound;
}

function serverSpanIn(found: Context): SdkSpan | undefined {
  const span: SdkSpan | undefined = trace.getSpan(found);
  return (
    (found.getValue(HTTP_METADATA) as HttpMetadata | undefined)?.span ??
    (span?.kind === SpanKind.SERVER ? span : undefined)
  );
}

/** The server span that was made for this very request, if there is one. */
export function adoptionFor(scope: Scope, request: object): Adoption | undefined {
  const bound = boundContext(request);
  const found = bound ?? context.active();
  if (bound?.getValue(SUPPRESSED) === true) return { context: found, span: undefined };
  if (ownerOf(found) !== undefined) return undefined;
  const span = serverSpanIn(found);
  if (span === undefined || claimed.has(span)) return undefined;
  const path = span.attributes?.['url.path'] ?? scope.path;
  if (bound === undefined && (span.ended || path !== scope.path)) return undefined;
  claimed.add(span);
  shareRoute(scope, found.getValue(HTTP_METADATA) as HttpMetadata | undefined);
  return { context: found, span };
}

/** The stock instrumentation reads the route from here, for its histogram too. */
function shareRoute(scope: Scope, metadata: HttpMetadata | undefined): void {
  if (metadata === undefined) return;
  let theirs = metadata.route;
  Object.defineProperty(metadata, 'route', {
    get: () => scope.route ?? theirs,
    set(route: string) {
      theirs = route;
    },
  });
}

/**
 * Its maker ends the span just before the request ends for us. This keeps it open, at the end time that its maker
 * chose, until the function that is returned has been called too.
 */
export function holdOpen(span: Span): () => void {
  const { end } = span;
  let endTime: TimeInput | undefined;
  let released = false;
  function endIfBothAreDone(): void {
    if (!released || endTime === undefined) return;
    span.end = end;
    span.end(endTime);
  }
  function noteEnd(time?: TimeInput): void {
    endTime ??= time ?? performance.now();
    endIfBothAreDone();
  }
  span.end = noteEnd;
  return () => {
    released = true;
    endIfBothAreDone();
  };
}
