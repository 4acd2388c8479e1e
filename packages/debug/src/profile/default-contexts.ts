import { discoverExpress } from '@throughline/express/internal';
import { discoverFastify } from '@throughline/fastify/internal';
import { compilePolicy, hasPolicy, hookServers, serve } from '@throughline/http/internal';
import { classifyFile } from '@throughline/probe';

/** Our own packages import core's `internal.js`, so only the program loads its `index.js`. */
function importsThroughline(): boolean {
  return Object.keys(require.cache).some(
    (file) => /[\\/]core[\\/]index\.js$/.test(file) && classifyFile(file).kind === 'throughline',
  );
}

/**
 * Gives each request a context, named for its route, in a program that makes none of its own. Clients see no change.
 * A program that does use Throughline is left as it is: its options and its `run()`s would act otherwise inside ours.
 */
export function provideDefaultContexts(): void {
  const policy = compilePolicy({ echo: false });
  let hasOwnContexts: boolean | undefined;
  hookServers({
    request(req, res, proceed): boolean {
      hasOwnContexts ??= importsThroughline();
      return hasOwnContexts || hasPolicy() ? proceed() : serve(policy, { request: req, req, res }, proceed);
    },
  });
  discoverExpress();
  discoverFastify();
}
