// A Node server answers 431 to a request whose line and headers pass 16 KiB. What we add must not cause that.

export type Header = readonly [name: string, value: unknown];

const MAX_HEAD_BYTES = 16_384;
/** For the headers that a client adds after ours: `connection`, and `content-length` or `transfer-encoding`. */
const LATE_HEADER_BYTES = 96;
/** A call that is this far past the limit without us has a receiver that takes more. It may grow by as much. */
const OVERSIZE_BYTES = 1024;

export function countHeaderBytes(headers: Iterable<Header>): number {
  let bytes = 0;
  for (const [name, value] of headers)
    for (const line of Array.isArray(value) ? value : [value]) bytes += name.length + String(line).length + 4;
  return bytes;
}

/** How many bytes the headers may have in all. `otherBytes` is the size of the rest of the head. */
export function allowedHeaderBytes(given: readonly Header[], otherBytes: number): number {
  const bytes = countHeaderBytes(given);
  const limit = MAX_HEAD_BYTES - LATE_HEADER_BYTES - otherBytes;
  return bytes > limit + OVERSIZE_BYTES ? bytes + OVERSIZE_BYTES : Math.max(bytes, limit);
}
