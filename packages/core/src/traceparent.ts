import type { SpanIds } from './spans';

const SAMPLED_FLAG = 0x01;
/** The trace id is random, so a sampler may draw on it. */
export const RANDOM_FLAG = 0x02;
const KNOWN_FLAGS = SAMPLED_FLAG | RANDOM_FLAG;

// A later version may add fields. A comma means that the header came twice.
const TRACEPARENT =
  /^(?!ff)([0-9a-f]{2})-(?!0{32})([0-9a-f]{32})-(?!0{16})([0-9a-f]{16})-([0-9a-f]{2})(-[^,]*)?$/;

/** The sender's span, or `undefined` if the trace has to start again. */
export function parseTraceparent(header: string): SpanIds | undefined {
  const match = TRACEPARENT.exec(header.trim());
  if (match === null || (match[1] === '00' && match[5] !== undefined)) return undefined;
  return { traceId: match[2]!, spanId: match[3]!, traceFlags: Number.parseInt(match[4]!, 16) & KNOWN_FLAGS };
}

export function formatTraceparent(traceId: string, spanId: string, flags: number): string {
  return `00-${traceId}-${spanId}-0${flags & KNOWN_FLAGS}`;
}
