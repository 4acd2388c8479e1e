// The findings that a team already knows of. An entry has no line number, so that it survives moved lines.
import { isAbsolute, posix, relative } from 'node:path';
import { sourceLine } from '@throughline/probe';
import type { Finding } from '@throughline/rules';

export const BASELINE_VERSION = 1;

export interface BaselineEntry {
  readonly rule: string;
  /** Relative to the folder in which `check` runs, with `/`. */
  readonly file: string;
  /** The text of the line. */
  readonly source: string;
  /** The nearest line above that opens a function. It only tells equal lines of one file apart. */
  readonly within?: string;
}

export interface BaselineMatch {
  readonly known: ReadonlySet<Finding>;
  /** The entries that no finding matched. */
  readonly gone: readonly BaselineEntry[];
}

const MAX_LINES_SEARCHED = 200;
const OPENS_FUNCTION = /(?:=>|\bfunction\b.*)\s*\{$|^(?!(?:if|for|while|switch|catch)\b)[\w#* ]+\(.*\{$/;

/** With `/` on every system. A finding inside a library has no file, and a source map can name one that is no path. */
export function toRelativePath(root: string, file: string): string {
  return (isAbsolute(file) ? relative(root, file) : file).replaceAll('\\', '/');
}

function findEnclosingLine({ file, line }: Finding): string | undefined {
  for (let above = line - 1; above > Math.max(0, line - MAX_LINES_SEARCHED); above--) {
    const text = sourceLine(file, above) ?? '';
    if (OPENS_FUNCTION.test(text)) return text;
  }
  return undefined;
}

function toEntry(finding: Finding, root: string): BaselineEntry {
  const { rule, file, source = '' } = finding;
  return { rule, file: toRelativePath(root, file), source, within: findEnclosingLine(finding) };
}

/** What a formatter may change in a line without changing the code: spaces, the kind of quotes, a last `;` or `,`. */
function normalizeCode(text: string): string {
  return text.normalize().replace(/\s/g, '').replace(/["`]/g, "'").replace(/[;,]$/, '');
}

/** Equal for the same fault in another checkout, on another system, or after its line has moved. */
export function buildIdentity({ rule, file, source }: BaselineEntry): string {
  const path = posix.normalize(file.trim().replaceAll('\\', '/')).normalize();
  return JSON.stringify([rule.trim().toLowerCase(), path, normalizeCode(source)]);
}

/** Each entry accounts for one finding, so a copy of a known line is a new finding. */
export function matchBaseline(
  findings: readonly Finding[],
  entries: readonly BaselineEntry[],
  root: string,
): BaselineMatch {
  const known = new Set<Finding>();
  const gone = new Set(entries);
  const current = findings.map((finding) => [finding, toEntry(finding, root)] as const);
  const withEnclosingLine = (entry: BaselineEntry): string =>
    buildIdentity(entry) + normalizeCode(entry.within ?? '');

  for (const toKey of [withEnclosingLine, buildIdentity]) {
    const unused = new Map<string, BaselineEntry[]>();
    for (const entry of gone) {
      const key = toKey(entry);
      if (!unused.get(key)?.push(entry)) unused.set(key, [entry]);
    }
    for (const [finding, asEntry] of current) {
      const entry = known.has(finding) ? undefined : unused.get(toKey(asEntry))?.pop();
      if (entry === undefined) continue;
      known.add(finding);
      gone.delete(entry);
    }
  }
  return { known, gone: [...gone] };
}

/** The file's text. Its order depends on no line number, count or locale, so that it changes only with the findings. */
export function formatBaseline(findings: readonly Finding[], root: string): string {
  const toSortKey = ({ file, rule, source, within }: BaselineEntry): string =>
    [file, rule, source, within].join('\0');
  const known = findings
    .map((finding) => toEntry(finding, root))
    .sort((a, b) => Number(toSortKey(a) > toSortKey(b)) - Number(toSortKey(a) < toSortKey(b)));
  return `${JSON.stringify({ version: BASELINE_VERSION, known }, undefined, 2)}\n`;
}
