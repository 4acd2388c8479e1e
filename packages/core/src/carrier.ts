import { parseBaggage, type Member } from './baggage';
import type { SpanIds } from './spans';
import { parseTraceparent } from './traceparent';
import { parseTracestate } from './tracestate';

export const ID_FIELD = 'x-request-id';
/**
 * How many members, from the start of `baggage`, the sender vouches for. It is sent only when other members follow,
 * which came from someone whom the sender did not trust.
 */
export const VOUCHED_FIELD = 'throughline-vouched';

/** The trace fields of a request's headers or a serialized record. They are parsed when they are first needed. */
export class Carrier {
  private readonly traceparent: string | undefined;
  private readonly tracestate: string | undefined;
  readonly baggage: string | undefined;
  private parsedSender: SpanIds | undefined | null = null;
  private parsedMembers: readonly Member[] | undefined = undefined;
  /** How many of the members, from the start, may set keys. */
  trustedCount: number = 0;
  /** Untrusted baggage of the request that started this job. It is not passed on, but a call may copy it. */
  outerBaggage: string | undefined = undefined;
  /** The ids that logs and calls use where no OpenTelemetry span is active. Background work shares them. */
  localIds: SpanIds | undefined = undefined;

  constructor(traceparent?: string, tracestate?: string, baggage?: string) {
    this.traceparent = traceparent;
    this.tracestate = tracestate;
    this.baggage = baggage;
  }

  /** The sender's span, if it named a valid one. */
  get sender(): SpanIds | undefined {
    if (this.parsedSender !== null) return this.parsedSender;
    const ids = this.traceparent === undefined ? undefined : parseTraceparent(this.traceparent);
    this.parsedSender =
      ids && this.tracestate ? { ...ids, traceState: parseTracestate(this.tracestate) } : ids;
    return this.parsedSender;
  }

  get members(): readonly Member[] {
    return (this.parsedMembers ??= this.baggage === undefined ? [] : parseBaggage(this.baggage));
  }
}

/** The baggage that code in this carrier's context may have from a sender who is not trusted. */
export function findUntrustedBaggage(carrier: Carrier | undefined): string | undefined {
  return (carrier?.trustedCount === Infinity ? undefined : carrier?.baggage) ?? carrier?.outerBaggage;
}
