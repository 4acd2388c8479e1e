import { printable } from '@throughline/core/internal';
import { clip, paint, printableLocation, wrap, type Terminal } from '@throughline/probe';
import type { KeepAliveCause, KeepAliveReport } from '../model/keep-alive';

const MAX_CAUSES = 50;

const HEADINGS: Readonly<Record<KeepAliveReport['occasion'], string>> = {
  signal: 'was still running because of:',
  stays: 'has not exited. It is still running because of:',
  drained: 'ran out of work while these were pending, so they never settled:',
};

function causeLines(
  { label, file, line, source, request, count }: KeepAliveCause,
  terminal: Terminal,
): string[] {
  const parts = [
    `  ${printable(label)}${count > 1 ? ` ×${count}` : ''}`,
    printableLocation(terminal, file, line),
    request && printable(`${count > 1 ? 'the first ' : ''}made by ${request.name}, request ${request.id}`),
  ];
  const quoted = source ? [paint(terminal, 'dim', clip(`      ${printable(source)}`, terminal.width))] : [];
  return [...wrap(terminal, parts.filter(Boolean).join('  '), '    '), ...quoted];
}

export function renderKeepAlive(
  { occasion, causes }: KeepAliveReport,
  who: string,
  terminal: Terminal,
): string {
  return [
    ...wrap(terminal, `${who} ${HEADINGS[occasion]}`).map((line) => paint(terminal, 'bold', line)),
    ...causes.slice(0, MAX_CAUSES).flatMap((cause) => causeLines(cause, terminal)),
    ...(causes.length > MAX_CAUSES ? [`  and ${causes.length - MAX_CAUSES} more`] : []),
  ].join('\n');
}
