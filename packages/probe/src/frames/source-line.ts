import { cached } from './cached';
import { readText, toPath } from './files';

const MAX_LINE_LENGTH = 200;

const readLines = cached(20, (file) => readText(toPath(file))?.split(/\r\n|[\n\r\u2028\u2029]/));

/** The text of a line, counted from 1, trimmed and cut to length. It is not escaped for a terminal. */
export function sourceLine(
  file: string,
  line: number,
  maxLength: number = MAX_LINE_LENGTH,
): string | undefined {
  return readLines(file)?.[line - 1]?.trim().slice(0, maxLength);
}
