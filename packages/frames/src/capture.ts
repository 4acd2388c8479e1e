/** A place in the code that V8 runs, before source maps. Lines and columns count from 1. */
export interface Site {
  /** A path, a `file:` URL or a `node:` name; empty for a built-in function or `eval`. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The function's name; empty if it has none. */
  readonly name: string;
  /** The function is not on the stack: it awaits the one above it. */
  readonly awaiting: boolean;
}

// V8's call sites hold each frame's receiver and closure, so only their text and numbers are kept.
function toSites(_: unknown, callSites: NodeJS.CallSite[]): Site[] {
  return callSites.map((callSite) => ({
    file: callSite.getFileName() ?? '',
    line: callSite.getLineNumber() ?? 0,
    column: callSite.getColumnNumber() ?? 0,
    name: callSite.getFunctionName() ?? '',
    awaiting: callSite.isAsync(),
  }));
}

/** Up to `limit` sites, innermost first, from the caller of `below` outwards. Empty where `Error` is frozen. */
export function captureStack(limit: number, below: Function = captureStack): Site[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const wasSet = Object.hasOwn(Error, 'prepareStackTrace');
  if (!Reflect.set(Error, 'prepareStackTrace', toSites)) return [];
  try {
    Error.stackTraceLimit = limit;
    const holder: { stack?: unknown } = {};
    Error.captureStackTrace(holder, below);
    // While V8 formats one stack, it gives any other as text.
    return Array.isArray(holder.stack) ? holder.stack : [];
  } finally {
    if (wasSet) Error.prepareStackTrace = prepareStackTrace;
    else Reflect.deleteProperty(Error, 'prepareStackTrace');
    Error.stackTraceLimit = stackTraceLimit;
  }
}
