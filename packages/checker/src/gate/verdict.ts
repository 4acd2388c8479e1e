// Decides what a run means: which findings fail it, and whether it could check all that it was given.
import { RULES_JUDGED_AT_END, type Finding, type FindingsFile, type Summary } from '@throughline/rules';
import { matchBaseline, toRelativePath, type BaselineEntry } from './baseline';

export interface VerdictOptions {
  /** Paths are relative to this folder. */
  readonly root: string;
  readonly baseline?: readonly BaselineEntry[];
  /** The rules that fail the run. The default is all. */
  readonly failOn?: ReadonlySet<string>;
  /** Why any processes ran without the checker. */
  readonly refusals?: readonly string[];
}

/** `known` is in the baseline, and `allowed` is of a rule that `--fail-on` leaves out. */
export type Standing = 'failing' | 'allowed' | 'known' | 'note';

export interface Verdict {
  readonly report: FindingsFile;
  /** The report's findings, then its notes. */
  readonly judged: ReadonlyArray<{ readonly finding: Finding; readonly standing: Standing }>;
  /** The baseline's entries that no finding matched. Without a baseline it is undefined. */
  readonly gone: readonly BaselineEntry[] | undefined;
  /** What could not be checked, with causes and remedies. */
  readonly gaps: readonly string[];
  readonly outcome: 'passed' | 'failed' | 'incomplete';
}

export function pluralize(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function listGaps({ requests, rewritten, skipped, cutShort }: Summary, options: VerdictOptions): string[] {
  const { root, failOn, refusals = [] } = options;
  const gaps = [
    ...refusals.map((reason) => `Not checked: ${reason}`),
    ...skipped.map(
      ({ file, reason }) => `Not checked: ${toRelativePath(root, file)} ran unchanged. ${reason}`,
    ),
  ];
  if (gaps.length === 0 && rewritten === 0) {
    gaps.push(
      'None of your files was rewritten. Likely cause: a script replaces NODE_OPTIONS, or all the code is in node_modules.',
    );
  }
  if (refusals.length === 0 && requests === 0)
    gaps.push('No context was seen. Run code that serves HTTP, calls run() or enters an AsyncLocalStorage.');
  const unjudged = RULES_JUDGED_AT_END.filter((rule) => failOn?.has(rule) ?? true);
  if (cutShort > 0 && unjudged.length > 0) {
    gaps.push(
      `Not checked for ${unjudged.join(', ')}: ${pluralize(cutShort, 'thread')}, killed or still running. ` +
        'Stop servers with SIGTERM and wait for them, or leave these rules out of --fail-on.',
    );
  }
  return gaps;
}

export function reachVerdict(report: FindingsFile, options: VerdictOptions): Verdict {
  const { root, baseline, failOn } = options;
  const match = baseline && matchBaseline(report.findings, baseline, root);
  function judge(finding: Finding): Standing {
    if (finding.note) return 'note';
    if (match?.known.has(finding)) return 'known';
    return (failOn?.has(finding.rule) ?? true) ? 'failing' : 'allowed';
  }
  const judged = [...report.findings, ...report.notes].map((finding) => ({
    finding,
    standing: judge(finding),
  }));
  const gaps = listGaps(report.summary, options);
  const fails = judged.some(({ standing }) => standing === 'failing');
  return {
    report,
    judged,
    gone: match?.gone,
    gaps,
    outcome: fails ? 'failed' : gaps.length > 0 ? 'incomplete' : 'passed',
  };
}
