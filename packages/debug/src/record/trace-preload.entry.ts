// Loaded into every process and thread of the command that `throughline trace` runs.
import { basename } from 'node:path';
import { joinRun } from './join-run';
import { traceProgram } from './trace-program';
import type { TraceMessage } from './trace-protocol';

// Yarn and corepack keep their code outside any node_modules, where it would pass for the user's.
const PACKAGE_MANAGER = /^(?:npm|npx|pnpm|pnpx|yarn|corepack)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$/;

const run = joinRun<undefined, TraceMessage>('trace');
if (run !== undefined && !PACKAGE_MANAGER.test(basename(process.argv[1] ?? ''))) {
  const tracer = traceProgram((trace) => run.send({ trace }));
  run.onStop(({ signal, final }) => {
    if (final)
      tracer.finish(
        signal ? undefined : { status: null, outcome: process.exitCode ? 'failed' : 'completed' },
      );
  });
}
