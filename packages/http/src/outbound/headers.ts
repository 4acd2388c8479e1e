// Which headers a call gets, whatever the client.
import {
  baggageFields,
  findParentIds,
  HEADER_LIMITS,
  readScope,
  reportOnce,
  sendableId,
  shared,
  storage,
  traceFields,
  VOUCHED_FIELD,
  type ClientSpan,
  type Scope,
  type SpanIds,
} from '@throughline/core/internal';
import { allowedHeaderBytes, countHeaderBytes, type Header } from './head-size';
import { registry, type Listing } from './registry';

/** Headers to put in place of any of the same name. `undefined` removes one. */
type Changes = Record<string, string | undefined>;

/** By lower-case name. The values of a repeated header are joined by commas. */
function indexHeaders(headers: readonly Header[]): Map<string, string> {
  const index = new Map<string, string>();
  for (const [given, value] of headers) {
    const name = given.toLowerCase();
    index.set(name, index.has(name) ? `${index.get(name)},${String(value)}` : String(value));
  }
  return index;
}

function applyChanges(given: readonly Header[], changes: Changes): Header[] {
  const headers = given.filter(([name]) => !Object.hasOwn(changes, name.toLowerCase()));
  for (const name in changes) if (changes[name] !== undefined) headers.push([name, changes[name]]);
  return headers;
}

function changeBaggage(scope: Scope | undefined, given: Map<string, string>, bytes: number): Changes {
  const baggage = given.get('baggage');
  if (scope === undefined)
    return baggage !== undefined && registry.hasLostCallers ? { [VOUCHED_FIELD]: '0' } : {};
  const existing = baggage === undefined ? undefined : { baggage, vouched: given.get(VOUCHED_FIELD) };
  const fields = baggageFields(scope, { ...HEADER_LIMITS, bytes }, existing);
  return { baggage: fields.baggage, [VOUCHED_FIELD]: fields[VOUCHED_FIELD] };
}

/** Cuts whole members from the end of a list, until it is shorter by `bytes` or more. */
function shortenList(list: string, bytes: number): string | undefined {
  const comma = list.lastIndexOf(',', list.length - bytes);
  return comma > 0 ? list.slice(0, comma) : undefined;
}

/** Starts the call's span, unless it has a `traceparent`: whoever set that has made the span too. */
export function startClientSpan(given: readonly Header[], method: string, url: URL): ClientSpan | undefined {
  if (shared.spans === undefined) return undefined;
  const index = indexHeaders(given);
  if (index.has('traceparent')) return undefined;
  return shared.spans.startCall(storage.getStore(), {
    method,
    url,
    headers: () => Object.fromEntries(index),
  });
}

/** A call's headers with ours added. `otherBytes` is the size of the rest of its head, such as the request line. */
export function addContextHeaders(
  given: readonly Header[],
  { idHeader, startTrace }: Omit<Listing, 'matches'>,
  span: SpanIds | undefined,
  otherBytes: number,
): Header[] {
  const scope = readScope();
  const index = indexHeaders(given);
  const changes: Changes = {};
  if (scope !== undefined && !index.has(idHeader)) changes[idHeader] = sendableId(scope.id);
  if (!index.has('traceparent')) {
    Object.assign(changes, traceFields(scope, span ?? findParentIds(scope, startTrace)));
    if (index.has('tracestate')) delete changes.tracestate;
  }
  Object.assign(changes, changeBaggage(scope, index, HEADER_LIMITS.bytes));

  // What gives way, in order, if the head is too large. Within baggage, the members that are passed on go first.
  const cuts: Array<(excess: number) => void> = [
    (excess) =>
      (changes.tracestate = shortenList(changes.tracestate ?? index.get('tracestate') ?? '', excess)),
    (excess) => Object.assign(changes, changeBaggage(scope, index, (changes.baggage?.length ?? 0) - excess)),
    () => delete changes.traceparent,
    () => delete changes[idHeader],
  ];
  const allowed = allowedHeaderBytes(given, otherBytes);
  let headers = applyChanges(given, changes);
  for (const cut of cuts) {
    const excess = countHeaderBytes(headers) - allowed;
    if (excess <= 0) break;
    cut(excess);
    headers = applyChanges(given, changes);
  }
  return headers;
}

/** Our failure is not the call's. */
export function reportHeaderFault(error: unknown): void {
  reportOnce('propagate() could not add its headers to a call, which went out without them.', error);
}

/** Node and undici both take headers as one array of names and values in turn. */
export function pairUp(flat: readonly unknown[]): Header[] {
  const pairs: Header[] = [];
  for (let at = 0; at < flat.length; at += 2) pairs.push([flat[at] as string, flat[at + 1]]);
  return pairs;
}
