export interface Limits {
  /** Resources in one trace. Resources and runs together may be twice this. */
  readonly maxResources: number;
  readonly maxTraces: number;
  /** Milliseconds after which a request's trace is taken as it stands. */
  readonly maxAge: number;
}

export const DEFAULT_LIMITS: Limits = { maxResources: 10_000, maxTraces: 256, maxAge: 60_000 };
