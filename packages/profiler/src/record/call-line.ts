import { sourceLine } from '@throughline/probe';

const LONGEST_FUNCTION = 500;

/**
 * V8 knows the running line of a sample's innermost frame alone. For a caller, this finds the line in its source that
 * calls `callee` by name. It gives none unless exactly one does.
 */
export function findCallLine(file: string, functionLine: number, callee: string): number | undefined {
  if (!/^\w+$/.test(callee)) return undefined;
  const call = new RegExp(`\\b${callee}\\(`);
  const found: number[] = [];
  // The function ends on the line that closes all the brackets since its first.
  for (let line = functionLine, depth = 0; line < functionLine + LONGEST_FUNCTION; line++) {
    const text = sourceLine(file, line) ?? '';
    if (call.test(text) && !/^(?:\/[/*]|\*)/.test(text)) found.push(line);
    depth += text.split(/[({[]/).length - text.split(/[)}\]]/).length;
    if (depth <= 0) break;
  }
  return found.length === 1 ? found[0] : undefined;
}
