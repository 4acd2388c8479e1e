import type { Evidence } from './evidence';
import type { Finding } from './finding';
import { personal } from './sharing';

export function crossed({ strays }: Pick<Evidence, 'strays'>): Finding[] {
  return strays.flatMap(({ file, line, caller, closures }) =>
    personal(closures).flatMap(({ owner, found, count }): Finding[] => {
      if (found === undefined) return [];
      const other = found === owner ? `another request with the id ${found}` : `request ${found}`;
      return [
        {
          rule: 'crossed',
          file,
          line,
          requests: [owner, found],
          count,
          message: `A callback of request ${owner} read the context of ${other}.`,
          fix: 'Wrap the callback where it is made, as bind(callback), or await the promise form of the call.',
          caller,
        },
      ];
    }),
  );
}
