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
  /** The framework starts a server span inside this request. The bridge adopts that one, and makes none. */
  readonly spanFollows?: boolean;
  /** For a span that other code ends before the request does. */
  readonly response?: { readonly headersSent: boolean; readonly statusCode: number };
};

/** One hop of an outbound HTTP call. */
export interface Call {
  readonly method: string;
  readonly url: URL;
  /** The headers that the call has so far, by lower-case name. Read only if a span is to be made. */
  readonly headers?: () => Record<string, string>;
}

export interface ClientSpan {
  readonly ids: SpanIds;
  /**
   * Missing if the span is not recorded, so that nobody need watch the call. Only its first use counts.
   * `cancelled` means that the caller gave up, and not for a timeout.
   */
  readonly end?: (outcome: Outcome & { readonly cancelled?: boolean }) => void;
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
  /** For a request with `spanFollows`: adopts the active span, if it is a server span that is not yet adopted. */
  adoptActive(root: Scope): void;
  startCall(scope: Scope | undefined, call: Call): ClientSpan | undefined;
}

/** The loop since the sample before. */
export interface LoopSample {
  /** In seconds. Missing if there were too few beats to tell. */
  readonly delay?: Readonly<Record<'min' | 'max' | 'mean' | 'stddev' | 'p50' | 'p90' | 'p99', number>>;
  /** From 0 to 1. */
  readonly utilization: number;
}

export interface BlockedTime {
  /** Of all its blocks, in milliseconds. */
  readonly duration: number;
  /** The latest of them, with the fields of the watchdog's `Block`. */
  readonly blocks: ReadonlyArray<{
    readonly kind: string;
    readonly start: number;
    readonly duration: number;
    readonly file: string | undefined;
    readonly line: number | undefined;
    readonly stack: string;
  }>;
}

/** The slot that `watchLoop()` fills. Spans and logs read it at each use, so either may start first. */
export interface LoopSource {
  /**
   * What a request or job has been blamed for so far, the block that is under way included, so that nothing need wait
   * for a report as it ends. Gives `undefined` if it has not blocked the loop. Never throws.
   */
  blocked(root: Scope): BlockedTime | undefined;
  /** Called each time that metrics are collected. */
  sample(): LoopSample;
}
