import type { Evidence } from './evidence';
import type { Finding } from './finding';
import { mention, type Subject, type Wording } from './wording';
import { isLong } from './stall';

export function starved({ chains }: Pick<Evidence, 'chains'>): Finding[] {
  return chains.filter(isLong).map(({ file, line, request, duration }) => ({
    rule: 'starved',
    file,
    line,
    requests: [request],
    count: 1,
    ...describeStarved({ kind: 'request', id: request }, { duration }),
  }));
}

export function describeStarved(subject: Subject, { duration }: { readonly duration: number }): Wording {
  return {
    message: `A chain of ticks or microtasks of ${mention(subject)} kept the event loop from turning for at least ${Math.round(duration)} ms.`,
    fix: 'Let the loop turn now and then: requeue with setImmediate(), or await setImmediate() from node:timers/promises.',
  };
}
