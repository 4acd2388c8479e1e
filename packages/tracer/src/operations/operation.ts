/** A query, a command or an HTTP call that is being recorded. Only the first use of each method counts. */
export interface OpenOperation {
  /** It has a connection, and waits in no queue any more. */
  connected(): void;
  end(): void;
}

/**
 * Records an operation in the running code's trace, if it is in one. Only then is `label` called. `api` names the
 * call for a caller that is a wrapper, and so has no frame of the library on its stack.
 */
export type StartOperation = (label: () => string, api?: string) => OpenOperation | undefined;
