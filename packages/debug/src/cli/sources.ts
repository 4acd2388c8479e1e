import { sourceLine } from '@throughline/frames';
import { placeOf } from '../model/place';
import type { Trace } from '../model/trace-file';

/** Adds the text of a fresh trace's lines. A saved trace could name any file, so it never comes here. */
export function withSources(trace: Trace): Trace {
  const sources: Record<string, string> = {};
  for (const { file, line } of [...trace.resources, ...trace.marks]) {
    if (file !== null && line !== null) sources[placeOf({ file, line })] ??= sourceLine(file, line) ?? '';
  }
  return { ...trace, cwd: process.cwd(), sources };
}
