import { acceptBaggage, baggageFields, NO_LIMITS } from './baggage-keys';
import { Carrier, ID_FIELD, VOUCHED_FIELD } from './carrier';
import { readScope } from './context';
import { isSafeId, sendableId } from './id';
import { reportOnce } from './report';
import { Scope } from './scope';
import { shared } from './shared';
import { traceFields } from './trace';
import { newId } from './uuid';

const FIELDS = [ID_FIELD, 'traceparent', 'tracestate', 'baggage', VOUCHED_FIELD];

/** The id, trace and `propagate` keys, for `run({ from })` in a queue, thread or process. Empty outside a context. */
export function serialize(): Record<string, string> {
  const scope = readScope();
  const trace = traceFields(scope, shared.spans?.active(scope));
  if (scope === undefined) return trace;
  return { [ID_FIELD]: sendableId(scope.id), ...trace, ...baggageFields(scope, NO_LIMITS) };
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
  acceptBaggage(scope, vouched);
  return scope;
}

/** The scope that a record describes, or a fresh one. `id` overrides the record's. */
export function deserialize(from: unknown, id: string | undefined): Scope {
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
