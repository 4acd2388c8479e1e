import type { Origin, Outcome } from './observer';
import type { Scope } from './scope';
import type { TraceState } from './tracestate';

export interface SpanIds {
  readonly traceId: string;
  readonly spanId: string;
  readonly traceFlags: number;
  readonly traceState?: TraceState;
}

export type SpanOrigin = Origin & {
  /** The name that `run()` was given, as opposed to one that it inherits. */
  readonly name?: string;
  /** The span that was active when background work was started, or a `scoped()` listener was made. */
  readonly cause?: SpanIds;
};

/** One hop of an outbound HTTP call. */
export interface Call {
  readonly method: string;
  readonly url: URL;
}

export interface ClientSpan {
  readonly ids: SpanIds;
  /** Missing if the span is not recorded, so that nobody need watch the call. Only its first use counts. */
  readonly end?: (outcome: Outcome) => void;
}

/** What `start` leaves on a scope, so that its span ends even if the bridge has stopped. `end` never throws. */
export interface ScopeSpan {
  end(outcome: Outcome): void;
}

/** The slot that `bridge()` fills, so that no other package imports OpenTelemetry. No method throws. */
export interface SpanSource {
  /** Calls `body` exactly once, with the scope's span active. What `body` throws does escape. */
  start<Result>(scope: Scope, origin: SpanOrigin, body: () => Result): Result;
  /** Leaves a nested scope in the span that is active around it. Called before the scope is entered. */
  inherit(scope: Scope): ScopeSpan;
  /** The span that is active at this moment, if there is a valid one that is not another request's. */
  active(scope: Scope | undefined): SpanIds | undefined;
  startCall(scope: Scope | undefined, call: Call): ClientSpan | undefined;
  /** Adds an event to the span of the scope's request or job. `time` is in milliseconds since the epoch. */
  addEvent(
    scope: Scope,
    name: string,
    attributes: Record<string, string | number | undefined>,
    time?: number,
  ): void;
}

/** The loop since the sample before. */
export interface LoopSample {
  /** In seconds. Missing if there were too few beats to tell. */
  readonly delay?: Readonly<Record<'min' | 'max' | 'mean' | 'stddev' | 'p50' | 'p90' | 'p99', number>>;
  /** From 0 to 1. */
  readonly utilization: number;
}

/** The slot that `watchLoop()` fills. The bridge reads it at each use, so either may start first. */
export interface LoopSource {
  /**
   * Asked before each recorded request or job ends its span. While a block is under way or not yet reported, it gives
   * a promise, and the span takes events until that settles. The span's end time does not move.
   */
  unreported(): Promise<void> | undefined;
  /** Called each time that metrics are collected. */
  sample(): LoopSample;
}
