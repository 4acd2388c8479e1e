import { sourceLine } from '@throughline/probe';

const LONGEST_FUNCTION = 500;
/** Fewer samples than this on a line may be chance. */
const FEWEST_SAMPLES = 3;

/** The source of a function, by line. It ends on the line that closes all the brackets since its first. */
export function readFunction(file: string, functionLine: number): Map<number, string> {
  const lines = new Map<number, string>();
  for (let line = functionLine, depth = 0; line < functionLine + LONGEST_FUNCTION; line++) {
    const text = sourceLine(file, line) ?? '';
    lines.set(line, text);
    depth += text.split(/[({[]/).length - text.split(/[)}\]]/).length;
    if (depth <= 0) break;
  }
  return lines;
}

/**
 * V8 knows the running line of a sample's innermost frame alone. For a caller, this finds the line in its source that
 * calls `callee` by name. Of several, it takes one only if the caller's own samples show a hot loop there.
 */
export function findCallLine(
  file: string,
  functionLine: number,
  callee: string,
  ownSamples: ReadonlyMap<number, number>,
): number | undefined {
  if (!/^\w+$/.test(callee)) return undefined;
  const call = new RegExp(`\\b${callee}\\(`);
  const calls = [...readFunction(file, functionLine)]
    .filter(([, text]) => call.test(text) && !/^(?:\/[/*]|\*)/.test(text))
    .map(([line]) => line);
  const likely = calls.length > 1 ? calls.filter((line) => ownSamples.get(line)! >= FEWEST_SAMPLES) : calls;
  return likely.length === 1 ? likely[0] : undefined;
}
