import { printable } from '@throughline/core/internal';
import { clip, paint, printableLocation, wrap, type Terminal } from '@throughline/probe';
import { traceTitle, type Tree } from '../model/tree';

const LONGEST_TITLE = 200;

export function milliseconds(time: number): string {
  return time.toFixed(1);
}

/** `GET /orders/:id  200  request 7f3a  41.2 ms: 3.1 running, 38.1 waiting` */
export function headingLines({ trace, running, waiting }: Tree, terminal: Terminal): string[] {
  const { kind, id, status, outcome, duration } = trace;
  // A callback that was dropped ran all the same.
  const [least, most] = trace.dropped > 0 ? ['≥ ', '≤ '] : ['', ''];
  const parts = [
    clip(printable(traceTitle(trace)), LONGEST_TITLE),
    status,
    outcome !== 'completed' && outcome,
    printable(`${kind} ${id}`),
    ...Object.entries(trace.keys ?? {}).map(([name, value]) => printable(`${name}=${value}`)),
    `${milliseconds(duration)} ms: ${least}${milliseconds(running)} running, ${most}${milliseconds(waiting)} waiting`,
  ];
  return wrap(terminal, parts.filter(Boolean).join('  ')).map((line) => paint(terminal, 'bold', line));
}

/** Its marks, and what the trace had to leave out. */
export function warningLines({ trace: { dropped, skipped }, marks }: Tree, terminal: Terminal): string[] {
  const warnings = marks.map(({ rule, at, file, line, message, fix }) => {
    const place = file === null ? '' : `, ${printableLocation(terminal, file, line)}`;
    return `${printable(rule)} at ${milliseconds(at)} ms${place}: ${printable(`${message} Fix: ${fix}`)}`;
  });
  if (dropped > 0) warnings.push(`${dropped} resources and runs dropped: the trace reached its size limit.`);
  if (skipped > 0) warnings.push(`${skipped} more not traced: too many were being traced at once.`);
  return warnings
    .flatMap((warning) => wrap(terminal, warning))
    .map((line) => paint(terminal, 'yellow', line));
}
