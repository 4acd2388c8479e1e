import { parseBaggage, type Member } from './baggage';
import type { SpanIds } from './spans';
import { parseTraceparent } from './traceparent';
import { parseTracestate } from './tracestate';

export const ID_FIELD = 'x-request-id';
/**
 * How many members, from the start of `baggage`, the sender stands behind. It is sent only when others follow, which
 * came from someone whom the sender did not trust.
 */
export const VOUCHED_FIELD = 'throughline-vouched';

/** The trace fields of a request's headers or a serialized record. They are parsed when they are first needed. */
export class Carrier {
  private readonly traceparent: string | undefined;
  private readonly tracestate: string | undefined;
  private readonly baggage: string | undefined;
  private parsedSender: SpanIds | undefined | null = null;
  private parsedMembers: readonly Member[] | undefined = undefined;
  /** How many of the members may set keys. */
  trusted: number = 0;
  /** This process's place in the trace, where no OpenTelemetry span gives one. Background work shares it. */
  own: SpanIds | undefined = undefined;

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

  /** Whether any of the baggage, even a part that could not be read, came from someone who is not trusted. */
  get doubtful(): boolean {
    return this.baggage !== undefined && this.trusted !== Infinity;
  }
}
