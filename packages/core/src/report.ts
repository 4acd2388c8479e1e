import { inspect } from 'node:util';
import { printable } from './printable';
import { shared } from './shared';
import { writeStderr } from './stderr';

function describe(error: unknown): string[] {
  try {
    return inspect(error).split('\n');
  } catch {
    return ['(the error could not be printed)'];
  }
}

/** Writes a notice or a fault to stderr. The error's lines are indented, so that none can pass for a log line. */
export function report(message: string, ...errors: [] | [error: unknown]): void {
  const lines = [`throughline: ${message}`, ...errors.flatMap(describe).map((line) => `    ${line}`)];
  writeStderr(lines.map(printable).join('\n'));
}

/** As `report`, but each message appears once in a process. Keep per-request text out of it. */
export function reportOnce(message: string, ...errors: [] | [error: unknown]): void {
  if (shared.reported.has(message)) return;
  shared.reported.add(message);
  report(message, ...errors);
}

/** Says once that a private API is not where it was, and what is lost by that. */
export function reportMoved(api: string, loss: string): void {
  reportOnce(`${api} is not as this release expects, so ${loss}. A newer Throughline may support it.`);
}
