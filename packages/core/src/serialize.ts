import { acceptBaggage, baggageFields, NO_LIMITS } from './baggage-fields';
import { Carrier, findUntrustedBaggage, ID_FIELD, VOUCHED_FIELD } from './carrier';
import { readScope } from './context';
import { isSafeId, sendableId } from './id';
import { reportOnce } from './report';
import { Scope } from './scope';
import { storage } from './shared';
import type { SpanIds } from './spans';
import { ensureCarrier, ensureLocalIds, findParentIds, traceFields } from './trace';
import { RANDOM_FLAG } from './traceparent';
import { newId } from './uuid';

const FIELDS = [ID_FIELD, 'traceparent', 'tracestate', 'baggage', VOUCHED_FIELD];

/**
 * A trace that starts in a process with no SDK has no sampling decision, which `traceparent` cannot say. A record marks
 * it by a parent id that repeats the end of the trace id. The job's logs then keep the trace id, but an SDK in its
 * process, or in a service that it calls, decides for itself.
 */
const markUndecided = (ids: SpanIds): SpanIds => ({ ...ids, spanId: ids.traceId.slice(16) });
const isUndecided = ({ traceId, spanId, traceFlags }: SpanIds): boolean =>
  traceFlags === RANDOM_FLAG && traceId.endsWith(spanId);

/**
 * The id, the trace and the `propagate` keys as a flat record of strings, for `run({ from })` in a queue, thread or
 * process. Outside a context it is empty.
 *
 * @example
 * ```ts
 * import { current, run, serialize } from 'throughline';
 *
 * const job = run({ id: 'r1' }, () => JSON.stringify({ order: 7, context: serialize() }));
 * run({ from: JSON.parse(job).context }, () => console.log(current()?.id)); // r1
 * ```
 */
export function serialize(): Record<string, string> {
  const scope = readScope();
  const parent = findParentIds(scope, false);
  if (scope === undefined) return traceFields(scope, parent);
  return {
    [ID_FIELD]: sendableId(scope.id),
    ...traceFields(scope, parent ?? markUndecided(ensureLocalIds(scope))),
    ...baggageFields(scope, NO_LIMITS),
  };
}

function restore(from: unknown, id: string | undefined): Scope {
  const record: unknown = typeof from === 'string' ? JSON.parse(from) : from;
  if (typeof record !== 'object' || record === null) throw new TypeError('It is not an object.');
  const [sentId, traceparent, tracestate, baggage, vouched] = FIELDS.map((field) => {
    const value: unknown = Reflect.get(record, field);
    if (value === undefined || typeof value === 'string') return value;
    throw new TypeError(`Its "${field}" is not a string.`);
  });
  const carrier = new Carrier(traceparent, tracestate, baggage);
  if (traceparent !== undefined && carrier.sender === undefined)
    throw new TypeError('Its "traceparent" is not valid.');
  if (sentId !== undefined && !isSafeId(sentId)) throw new TypeError(`Its "${ID_FIELD}" is not a valid id.`);

  const scope = new Scope(id ?? sentId ?? newId());
  scope.carrier = carrier;
  if (carrier.sender !== undefined && isUndecided(carrier.sender)) {
    scope.carrier = new Carrier(undefined, undefined, baggage);
    ensureLocalIds(scope, carrier.sender.traceId);
  }
  acceptBaggage(scope, vouched);
  return scope;
}

function restoreOrStart(from: unknown, id: string | undefined): Scope {
  try {
    if (from !== undefined && from !== null) return restore(from, id);
  } catch (error) {
    reportOnce(
      'run() got a damaged record as "from", and started a fresh context. Pass it what serialize() returned.',
      error,
    );
  }
  return new Scope(id ?? newId());
}

/** The scope that a record describes, or a fresh one. `id` overrides the record's. */
export function deserialize(from: unknown, id: string | undefined): Scope {
  const scope = restoreOrStart(from, id);
  const outerBaggage = findUntrustedBaggage(storage.getStore()?.root.carrier);
  if (outerBaggage !== undefined) ensureCarrier(scope).outerBaggage = outerBaggage;
  return scope;
}
