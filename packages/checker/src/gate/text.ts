import { printable } from '@throughline/core/internal';
import { paint, type Terminal } from '@throughline/probe';
import { renderFinding } from '../render-findings';
import { pluralize, type Standing, type Verdict } from './verdict';

function renderHeadline({ report, judged, gone, gaps }: Verdict, terminal: Terminal): string {
  const count = (wanted: Standing): number => judged.filter(({ standing }) => standing === wanted).length;
  const [failing, allowed, known, notes] = [
    count('failing'),
    count('allowed'),
    count('known'),
    count('note'),
  ];
  const noun = known > 0 || (gone !== undefined && failing + allowed > 0) ? 'new finding' : 'finding';
  const parts = [
    failing > 0 && paint(terminal, 'red', pluralize(failing, noun)),
    failing === 0 && gaps.length > 0 && paint(terminal, 'yellow', 'incomplete'),
    failing + allowed + gaps.length === 0 && paint(terminal, 'green', `no ${noun}s`),
    allowed > 0 && `${pluralize(allowed, noun)} outside --fail-on`,
    known > 0 && `${known} in the baseline`,
    notes > 0 && pluralize(notes, 'note'),
    report.silenced.length > 0 && `${report.silenced.length} silenced`,
  ];
  const { requests, overlapped, rewritten } = report.summary;
  const seen = `${pluralize(requests, 'request')}, ${overlapped} overlapped; ${pluralize(rewritten, 'file')} rewritten`;
  return `throughline check: ${parts.filter(Boolean).join(', ')}. Saw ${seen}.`;
}

function renderGone({ gone = [] }: Verdict): string[] {
  if (gone.length === 0) return [];
  const lines = gone.map(({ rule, file, source }) => printable(`gone: ${rule}  ${file}  ${source}`));
  return [
    ['In the baseline, but not found in this run (--update-baseline removes them):', ...lines].join('\n    '),
  ];
}

/** The report for people. Findings that are in the baseline are only counted. */
export function renderVerdict(verdict: Verdict, terminal: Terminal): string {
  const { requests, overlapped } = verdict.report.summary;
  const findings = verdict.judged
    .filter(({ standing }) => standing !== 'known')
    .map(({ finding }) => renderFinding(finding, terminal));
  const closing = [renderHeadline(verdict, terminal), ...verdict.gaps.map(printable)];
  if (requests > 0 && overlapped === 0)
    closing.push('No two requests overlapped, and many faults show only when they do. Send several at once.');
  return `${[...findings, ...renderGone(verdict), closing.join('\n')].join('\n\n')}\n`;
}
