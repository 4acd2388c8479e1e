import { inspect } from 'node:util';
import type { Span } from '@opentelemetry/api';
import type { Outcome } from '@throughline/core/internal';
import { SpanStatusCode } from './api';
import { redactUrls } from './redact-span';

type Thrown = Partial<Error> & { readonly code?: unknown };

/** Not `instanceof`: an error may come from another realm. */
function asError(error: unknown): Thrown | undefined {
  return typeof (error as Thrown | null | undefined)?.message === 'string' ? (error as Thrown) : undefined;
}

/** The `error.type` of something thrown. */
export function typeOfError(error: unknown): string {
  const { code, name } = asError(error) ?? {};
  return typeof code === 'string' ? code : (name ?? '_OTHER');
}

/** The frames are left alone: a module's URL may have a query, and the line number follows it. */
function redactStack(stack: string): string {
  return stack.replace(/^(?! +at ).+/gm, redactUrls);
}

/** Marks a span as failed, with the exception if there was one. */
export function markFailed(span: Span, type: string, { failed, error }: Outcome): void {
  let message: string | undefined;
  if (failed) {
    const { name = type, message: given, stack } = asError(error) ?? {};
    message = redactUrls(given ?? (typeof error === 'string' ? error : inspect(error, { depth: -1 })));
    span.recordException({
      name,
      message,
      stack: typeof stack === 'string' ? redactStack(stack) : undefined,
    });
  }
  span.setAttribute('error.type', type);
  span.setStatus({ code: SpanStatusCode.ERROR, message });
}
