import { printable } from '@throughline/core/internal';
import type { Caller, Finding, FindingsFile, Summary } from '@throughline/rules';
import { paint, printableLocation, type Terminal } from '@throughline/probe';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function callerText({ file, line, name }: Caller, terminal: Terminal): string {
  const place = printableLocation(terminal, file.replace(/.*node_modules[/\\]/s, ''), line);
  return name === '' ? place : `${printable(name)} (${place})`;
}

function renderFinding(finding: Finding, terminal: Terminal): string {
  const { rule, file, line, count, message, fix, source, caller, requests, note } = finding;
  const title = note ? paint(terminal, 'yellow', `note: ${rule}`) : paint(terminal, 'red', rule);
  const place = file === '' ? 'in a library' : printableLocation(terminal, file, line);
  const details = [
    source && paint(terminal, 'dim', `${line} | `) + printable(source),
    printable(message),
    caller && `Called by: ${callerText(caller, terminal)}`,
    count > 1 && requests.length > 1 && `Requests: ${printable(requests.join(', '))}`,
    `Fix: ${fix}`,
  ];
  const heading = `${title}  ${paint(terminal, 'bold', place)}${count > 1 ? `  (${count} times)` : ''}`;
  return [heading, ...details.filter(Boolean)].join('\n    ');
}

/** What the check could not see. */
function gapsOf({ requests, rewritten, skipped, cutShort }: Summary, { cwd }: Terminal): string[] {
  const gaps = skipped.map(({ file, reason }) =>
    printable(`Not checked: ${file.replace(`${cwd}/`, '')} ran unchanged. ${reason}`),
  );
  if (requests === 0)
    gaps.push(
      'No context was seen. Run code that uses requestContext(), run() or an AsyncLocalStorage of its own.',
    );
  else if (rewritten === 0)
    gaps.push('None of your files was rewritten, so no crossed or lost callback could be seen.');
  if (cutShort > 0)
    gaps.push(
      `Not checked for outlived, retained and unfinished: ${counted(cutShort, 'thread')}, killed or still running.`,
    );
  return gaps;
}

/** `ending` is the exit status of the command that was checked, or the signal that ended it. */
export function renderFindings(
  report: FindingsFile,
  terminal: Terminal,
  ending: number | string = 0,
): string {
  const { findings, notes, silenced, summary } = report;
  const gaps = gapsOf(summary, terminal);
  if (ending !== 0)
    gaps.push(`The command ended with ${typeof ending === 'number' ? 'status ' : ''}${ending}.`);
  const clean =
    gaps.length === 0 ? paint(terminal, 'green', 'no findings') : paint(terminal, 'yellow', 'incomplete');
  const verdict = [
    findings.length > 0 ? paint(terminal, 'red', counted(findings.length, 'finding')) : clean,
    notes.length > 0 && counted(notes.length, 'note'),
    silenced.length > 0 && `${silenced.length} silenced`,
  ];
  const { requests, overlapped, rewritten } = summary;
  const seen = `${counted(requests, 'request')}, ${overlapped} overlapped; ${counted(rewritten, 'file')} rewritten`;
  const closing = [`throughline check: ${verdict.filter(Boolean).join(', ')}. Saw ${seen}.`, ...gaps];
  if (requests > 0 && overlapped === 0)
    closing.push('No two requests overlapped, and many faults show only when they do. Send several at once.');
  const sections = [...findings, ...notes].map((finding) => renderFinding(finding, terminal));
  return `${[...sections, closing.join('\n')].join('\n\n')}\n`;
}
