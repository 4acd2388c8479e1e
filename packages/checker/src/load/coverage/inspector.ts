import type { Profiler } from 'node:inspector';
import { patch } from '@throughline/core/internal';
import type { Changes } from '../../rewrite/changes';
import { restoreOffsets } from './offsets';

type Callback = (error: Error | null, reply?: Profiler.TakePreciseCoverageReturnType) => void;

const COVERAGE_METHODS = new Set<unknown>(['Profiler.takePreciseCoverage', 'Profiler.getBestEffortCoverage']);

/** Corrects the coverage that a tool asks of the inspector, as the V8 providers of Vitest and Jest do. */
export function correctInspectorCoverage(findChanges: (url: string) => Changes | undefined): void {
  if (!process.features.inspector) return;
  const sessions = process.getBuiltinModule('node:inspector').Session.prototype;
  patch(
    sessions as { post(this: unknown, ...args: unknown[]): void },
    'post',
    (original) =>
      function post(...args) {
        const callback = args.at(-1);
        if (!COVERAGE_METHODS.has(args[0]) || typeof callback !== 'function')
          return original.apply(this, args);
        const correcting: Callback = (error, reply) => {
          for (const script of reply?.result ?? []) restoreOffsets(script, findChanges(script.url));
          callback(error, reply);
        };
        return original.apply(this, args.with(-1, correcting));
      },
  );
}
