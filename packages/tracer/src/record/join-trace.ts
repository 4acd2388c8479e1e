import { isMainThread } from 'node:worker_threads';
import { isPackageManager, connectToCli } from '@throughline/probe';
import { watchZeroDelays } from './zero-delay';
import { traceProgram } from './trace-program';
import type { TraceMessage, TraceSettings } from './trace-protocol';
import { explainWhyRunning } from './why-running';

/** Traces this thread for the `throughline trace` that started it. */
export function joinTrace(): void {
  const run = connectToCli<TraceSettings, TraceMessage>('trace');
  if (run === undefined || isPackageManager()) return;
  watchZeroDelays();
  const tracer = traceProgram(run.settings.keys, (trace) => run.send({ trace }));
  run.onStop(({ signal, final }) => {
    if (!final) return;
    const outcome = process.exitCode ? 'failed' : 'completed';
    tracer.finish(signal === undefined ? { status: null, outcome } : undefined);
  });
  if (isMainThread) run.onStop(explainWhyRunning(tracer.owner, (report) => run.send({ report })));
}
