// An overloaded server has one long turn after another, and sampling them all would add to its load. While requests
// start and end, no single one holds the loop, and the worker can see that without interrupting it.
import { CROWDED_AT, type Board } from './board';
import { now } from './clock';

/** One start or end may be the culprit's own. */
const CROWD = 2;
/** For this long after a crowd, the next long turn is taken for one too. */
const REMEMBERED_MS = 1000;

export interface Crowd {
  /** Requests came or went between the last two looks. */
  readonly present: boolean;
  /** And between the two before. The first look at a crowd still needs a sample, to mark the end of what ran before. */
  readonly lasting: boolean;
  look(): void;
}

export function watchCrowd({ times, traffic }: Board): Crowd {
  let lookedAt = now();
  let count = Atomics.load(traffic, 0);
  const expected = lookedAt - times[CROWDED_AT]! < REMEMBERED_MS;
  const crowd = {
    present: expected,
    lasting: expected,
    look(): void {
      const [since, before] = [lookedAt, count];
      lookedAt = now();
      count = Atomics.load(traffic, 0);
      const present = Math.abs(count - before) >= CROWD;
      crowd.lasting = present && crowd.present;
      crowd.present = present;
      if (present) times[CROWDED_AT] = since;
    },
  };
  return crowd;
}
