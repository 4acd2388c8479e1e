import { printable } from '@throughline/core/internal';
import type { Caller, Finding } from '@throughline/rules';
import { paint, printableLocation, type Terminal } from '@throughline/probe';

function callerText({ file, line, name }: Caller, terminal: Terminal): string {
  const place = printableLocation(terminal, file.replace(/.*node_modules[/\\]/s, ''), line);
  return name === '' ? place : `${printable(name)} (${place})`;
}

export function renderFinding(finding: Finding, terminal: Terminal): string {
  const { rule, file, line, count, message, fix, source, caller, requests, note, related = [] } = finding;
  const title = note ? paint(terminal, 'yellow', `note: ${rule}`) : paint(terminal, 'red', rule);
  const place = file === '' ? 'in a library' : printableLocation(terminal, file, line);
  const details = [
    source && paint(terminal, 'dim', `${line} | `) + printable(source),
    printable(message),
    ...related.map((other) => `${other.label}: ${printableLocation(terminal, other.file, other.line)}`),
    caller && `Called by: ${callerText(caller, terminal)}`,
    count > 1 && requests.length > 1 && `Requests: ${printable(requests.join(', '))}`,
    `Fix: ${printable(fix)}`,
  ];
  const heading = `${title}  ${paint(terminal, 'bold', place)}${count > 1 ? `  (${count} times)` : ''}`;
  return [heading, ...details.filter(Boolean)].join('\n    ');
}
