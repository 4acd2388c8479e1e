import { PLAIN, type Terminal } from '@throughline/probe';
import type { Trace } from '../model/trace-file';
import { buildTree } from '../model/tree';
import { renderRaw } from './raw-text';
import { renderTree } from './tree-text';

export interface FormatOptions extends Partial<Terminal> {
  /** Every INIT, BEFORE and AFTER in place of the tree. */
  readonly raw?: boolean;
}

/**
 * Returns a trace as text, as the tracer prints it. By default that is a tree with no colour, no limit on its width,
 * and whole paths.
 *
 * @example
 * ```ts
 * import { setTimeout as sleep } from 'node:timers/promises';
 * import { run } from 'throughline';
 * import { formatTrace, startTracer } from 'throughline/debug';
 *
 * startTracer({
 *   when: () => true,
 *   onTrace: (trace) => console.log(formatTrace(trace, { width: 100, cwd: process.cwd() })),
 * });
 * await run({ name: 'import' }, () => sleep(5));
 * ```
 */
export function formatTrace(trace: Trace, options: FormatOptions = {}): string {
  const { raw = false, width = PLAIN.width, color = PLAIN.color, cwd = PLAIN.cwd } = options;
  return (raw ? renderRaw : renderTree)(buildTree(trace), { width, color, cwd });
}
