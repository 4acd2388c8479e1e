import { sourceLine } from '@throughline/probe';
import {
  applySilence,
  FINDINGS_FILE_VERSION,
  merge,
  type Finding,
  type FindingsFile,
  type Silenced,
} from '@throughline/rules';
import type { Loaded } from './load/prepare';
import type { ThreadResult } from './checker';

function withSource(finding: Finding): Array<Finding | Silenced> {
  const { file, line } = finding;
  const [own = '', above = ''] = [line, line - 1].map((number) => sourceLine(file, number, Infinity));
  return applySilence({ ...finding, source: sourceLine(file, line) }, own, above);
}

/** One report from the parts of any number of threads. */
export function buildReport(parts: readonly ThreadResult[], loaded: readonly Loaded[]): FindingsFile {
  const all = merge(parts.flatMap(({ findings }) => findings)).flatMap(withSource);
  const unsilenced = all.filter((finding) => !('reason' in finding));
  const total = (count: (part: ThreadResult) => number): number =>
    parts.reduce((sum, part) => sum + count(part), 0);
  const skipped = new Map(
    loaded.flatMap(({ file, reason }) => (reason ? [[file, { file, reason }] as const] : [])),
  );
  return {
    version: FINDINGS_FILE_VERSION,
    findings: unsilenced.filter(({ note }) => !note),
    notes: unsilenced.filter(({ note }) => note),
    silenced: all.filter((finding) => 'reason' in finding),
    summary: {
      requests: total(({ requests }) => requests),
      overlapped: total(({ overlapped }) => overlapped),
      rewritten: new Set(loaded.filter(({ reason }) => !reason).map(({ file }) => file)).size,
      skipped: [...skipped.values()],
      cutShort: parts.filter(({ requests, final }) => requests > 0 && !final).length,
    },
  };
}
