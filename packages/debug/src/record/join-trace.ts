import { basename } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { joinRun } from './join-run';
import { traceProgram } from './trace-program';
import type { TraceMessage } from './trace-protocol';
import { explainWhyRunning } from './why-running';

// Yarn and corepack keep their code outside any node_modules, where it would pass for the user's.
const PACKAGE_MANAGER = /^(?:npm|npx|pnpm|pnpx|yarn|corepack)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$/;

/** Traces this thread for the `throughline trace` that started it. */
export function joinTrace(): void {
  const run = joinRun<undefined, TraceMessage>('trace');
  if (run === undefined || PACKAGE_MANAGER.test(basename(process.argv[1] ?? ''))) return;
  const tracer = traceProgram((trace) => run.send({ trace }));
  run.onStop(({ signal, final }) => {
    if (!final) return;
    const outcome = process.exitCode ? 'failed' : 'completed';
    tracer.finish(signal === undefined ? { status: null, outcome } : undefined);
  });
  if (isMainThread) run.onStop(explainWhyRunning(tracer.owner, (report) => run.send({ report })));
}
