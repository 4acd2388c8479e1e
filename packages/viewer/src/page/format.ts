import type { Trace } from '@throughline/tracer/model';

export function formatDuration(milliseconds: number): string {
  if (milliseconds >= 10_000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 1 ? 2 : 1)} ms`;
}

/** Milliseconds into a trace, as the terminal shows them. */
export function formatTime(time: number | undefined): string {
  return time === undefined ? '–' : time.toFixed(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `/users/José` for `/users/Jos%C3%A9`. Escapes that are no UTF-8 stay as they are. */
export function decodePath(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/** `200`, `aborted`, or both. */
export function formatStatus({ status, outcome }: Trace): string {
  return [status, outcome !== 'completed' && outcome].filter(Boolean).join(' ') || 'done';
}

/** `tenant=acme user=7`, for a trace that was made with `--keys`. */
export function formatKeys({ keys = {} }: Trace): string {
  return Object.entries(keys)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}

export function hasFailed({ status, outcome }: Trace): boolean {
  return outcome !== 'completed' || (status ?? 0) >= 500;
}

/** A list of CSS classes, from those whose condition holds. */
export function classes(...names: Array<string | false | undefined>): string {
  return names.filter(Boolean).join(' ');
}
