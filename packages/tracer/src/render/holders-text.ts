import { printable } from '@throughline/core/internal';
import { clip, paint, printableLocation, wrap, type Terminal } from '@throughline/probe';
import type { Holder, HoldersReport } from '../model/holders';

const MAX_HOLDERS = 50;

const HEADINGS: Readonly<Record<HoldersReport['occasion'], string>> = {
  signal: 'was still running because of:',
  stays: 'has not exited. It is still running because of:',
  drained: 'ran out of work while these were pending, so they never settled:',
};

function holderLines({ label, file, line, source, request, count }: Holder, terminal: Terminal): string[] {
  const parts = [
    `  ${printable(label)}${count > 1 ? ` ×${count}` : ''}`,
    printableLocation(terminal, file, line),
    request && printable(`${count > 1 ? 'the first ' : ''}made by ${request.name}, request ${request.id}`),
  ];
  const quoted = source ? [paint(terminal, 'dim', clip(`      ${printable(source)}`, terminal.width))] : [];
  return [...wrap(terminal, parts.filter(Boolean).join('  '), '    '), ...quoted];
}

export function renderHolders({ occasion, holders }: HoldersReport, who: string, terminal: Terminal): string {
  return [
    ...wrap(terminal, `${who} ${HEADINGS[occasion]}`).map((line) => paint(terminal, 'bold', line)),
    ...holders.slice(0, MAX_HOLDERS).flatMap((holder) => holderLines(holder, terminal)),
    ...(holders.length > MAX_HOLDERS ? [`  and ${holders.length - MAX_HOLDERS} more`] : []),
  ].join('\n');
}
