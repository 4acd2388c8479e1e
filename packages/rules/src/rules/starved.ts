import type { Rule } from '../rule';
import { describeDoubt, isInDoubt, isLong, toFault, type Stall } from '../stall';
import { mention, request, type Subject, type Wording } from '../wording';

export function describeStarved(subject: Subject, { duration }: Pick<Stall, 'duration'>): Wording {
  return {
    message: `A chain of ticks or microtasks of ${mention(subject)} kept the event loop from turning for at least ${Math.round(duration)} ms.`,
    fix: 'Let the loop turn now and then: requeue with setImmediate(), or await setImmediate() from node:timers/promises.',
  };
}

export const starved: Rule<Stall, Stall> = {
  name: 'starved',
  find: (chains) => chains.filter((chain) => isLong(chain) || isInDoubt(chain)).map(toFault),
  describe: (chain) =>
    isInDoubt(chain) ? describeDoubt(chain) : describeStarved(request(chain.request), chain),
};
