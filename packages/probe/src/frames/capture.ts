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
export function toSite(callSite: NodeJS.CallSite): Site {
  return {
    file: callSite.getFileName() ?? '',
    line: callSite.getLineNumber() ?? 0,
    column: callSite.getColumnNumber() ?? 0,
    name: callSite.getFunctionName() ?? '',
    awaiting: callSite.isAsync(),
  };
}

function keepCallSites(_: unknown, callSites: NodeJS.CallSite[]): NodeJS.CallSite[] {
  return callSites;
}

/** As `captureStack`, at half the cost, for a caller that reads few of the frames and keeps none. */
export function captureCallSites(limit: number, below: Function): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const wasSet = Object.hasOwn(Error, 'prepareStackTrace');
  if (!Reflect.set(Error, 'prepareStackTrace', keepCallSites)) return [];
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

/** Up to `limit` sites, innermost first, from the caller of `below` outwards. Empty where `Error` is frozen. */
export function captureStack(limit: number, below: Function = captureStack): Site[] {
  return captureCallSites(limit, below).map(toSite);
}
