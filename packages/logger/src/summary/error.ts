// An error's own members often hold a request: an HTTP client's has its headers, and a body parser's has the body.
import { inspect } from 'node:util';

const MAX_DEPTH = 5;
const MAX_ERRORS = 10;
const REDACTED = '[Redacted]';
const QUERY = /\?[^\s?="'`]+=[^\s"'`]*/g;

export interface ErrorSummary {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
  readonly code?: string | number;
  readonly cause?: ErrorSummary;
  readonly errors?: ErrorSummary[];
}

function redact(message: string): string {
  // V8 quotes the text that JSON.parse() failed on, which is often a body.
  const text = message.endsWith(' is not valid JSON') ? `${REDACTED} is not valid JSON` : message;
  return text.replace(QUERY, `?${REDACTED}`);
}

/** The name, message, stack, code and causes of whatever was thrown, and nothing else. */
export function summariseError(thrown: unknown, depth = 0): ErrorSummary {
  const { name, message, stack, code, cause, errors } = Object(thrown) as Record<string, unknown>;
  if (typeof message !== 'string') {
    const text = typeof thrown === 'string' ? thrown : inspect(thrown, { depth: -1, customInspect: false });
    return { name: typeof thrown, message: redact(text) };
  }
  const shown = redact(message);
  const summarise = (inner: unknown): ErrorSummary => summariseError(inner, depth + 1);
  return {
    name: typeof name === 'string' ? name : 'Error',
    message: shown,
    stack: typeof stack === 'string' ? stack.replace(message, () => shown) : undefined,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    cause: cause === undefined || depth === MAX_DEPTH ? undefined : summarise(cause),
    errors:
      name === 'AggregateError' && Array.isArray(errors) && depth < 2
        ? errors.slice(0, MAX_ERRORS).map(summarise)
        : undefined,
  };
}
