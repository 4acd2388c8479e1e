import type { Evidence } from './evidence';
import type { Finding } from './finding';
import { personal } from './sharing';

export function lost({ strays }: Pick<Evidence, 'strays'>): Finding[] {
  return strays.flatMap(({ file, line, caller, closures }) =>
    personal(closures)
      .filter(({ found }) => found === undefined)
      .map(({ owner, count }): Finding => ({
        rule: 'lost',
        file,
        line,
        requests: [owner],
        count,
        message: `A callback of request ${owner} read the context, and found none.`,
        fix: 'Wrap the callback where it is made, as bind(callback), or await the promise form of the call.',
        caller,
      })),
  );
}
