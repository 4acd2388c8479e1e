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

/** A stack starts with the message that the error was made with, which may have been changed since. */
function redactStack(stack: string, message: string): string {
  return stack
    .replace(message, () => redact(message))
    .replace(/^(\w+: )?(.*?)(?=\n {4}at |$)/s, (_, name = '', first: string) => name + redact(first));
}

/** The name, message, stack, code and causes of whatever was thrown, and nothing else. */
export function summariseError(thrown: unknown, depth = 0): ErrorSummary {
  const { name, message, stack, code, cause, errors } = Object(thrown) as Record<string, unknown>;
  if (typeof message !== 'string') {
    const text = typeof thrown === 'string' ? thrown : inspect(thrown, { depth: -1, customInspect: false });
    return { name: typeof thrown, message: redact(text) };
  }
  const summarise = (inner: unknown): ErrorSummary => summariseError(inner, depth + 1);
  return {
    name: typeof name === 'string' ? name : 'Error',
    message: redact(message),
    stack: typeof stack === 'string' ? redactStack(stack, message) : undefined,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    cause: cause === undefined || depth === MAX_DEPTH ? undefined : summarise(cause),
    errors:
      name === 'AggregateError' && Array.isArray(errors) && depth < 2
        ? errors.slice(0, MAX_ERRORS).map(summarise)
        : undefined,
  };
}
