import { PLAIN, type Terminal } from '@throughline/probe';
import type { Trace } from '../model/trace-file';
import { buildTree } from '../model/tree';
import { renderRaw } from './raw-text';
import { renderTree } from './tree-text';

export interface FormatOptions extends Partial<Terminal> {
  /** Every INIT, BEFORE and AFTER in place of the tree. */
  readonly raw?: boolean;
}

/** A trace as text, as the tracer prints it. */
export function formatTrace(trace: Trace, options: FormatOptions = {}): string {
  const { raw = false, width = PLAIN.width, color = PLAIN.color, cwd = PLAIN.cwd } = options;
  return (raw ? renderRaw : renderTree)(buildTree(trace), { width, color, cwd });
}
