import type { Evidence } from './evidence';
import type { Finding } from './finding';
import { isLong } from './stall';

export function starved({ chains }: Pick<Evidence, 'chains'>): Finding[] {
  return chains.filter(isLong).map(({ file, line, request, duration }) => ({
    rule: 'starved',
    file,
    line,
    requests: [request],
    count: 1,
    message: `A chain of ticks or microtasks of request ${request} kept the event loop from turning for at least ${Math.round(duration)} ms.`,
    fix: 'Let the loop turn now and then: requeue with setImmediate(), or await setImmediate() from node:timers/promises.',
  }));
}
