// An overloaded server has one long turn after another, and sampling them all would add to its load. While requests
// start and end, no single one holds the loop, and the worker can see that without interrupting it.
import { now } from './clock';
import { CHURN_AT, REQUEST_EVENTS, type SharedMemory } from './shared-memory';

/** One start or end may be that of the request that blocks. */
const MIN_EVENTS = 2;
/** For this long after churn, the next long turn is expected to have it too. */
const EXPECTED_FOR_MS = 1000;

export interface RequestChurn {
  /** Requests started or ended between the last two polls. */
  readonly present: boolean;
  /** And between the two before. When churn begins, one more sample is needed to mark the end of what ran before. */
  readonly sustained: boolean;
  poll(): void;
}

export function watchChurn({ flags, times }: SharedMemory): RequestChurn {
  let polledAt = now();
  let count = Atomics.load(flags, REQUEST_EVENTS);
  const expected = polledAt - times[CHURN_AT]! < EXPECTED_FOR_MS;
  const churn = {
    present: expected,
    sustained: expected,
    poll(): void {
      const [since, before] = [polledAt, count];
      polledAt = now();
      count = Atomics.load(flags, REQUEST_EVENTS);
      const present = Math.abs(count - before) >= MIN_EVENTS;
      churn.sustained = present && churn.present;
      churn.present = present;
      if (present) times[CHURN_AT] = since;
    },
  };
  return churn;
}
