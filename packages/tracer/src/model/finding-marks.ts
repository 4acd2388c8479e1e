import { formatLocation, relativePath, type SourceLocation } from '@throughline/probe/model';
import { sourceAt } from './source-at';
import type { Mark, Resource, Trace } from './trace-file';

/** What a view needs of a finding of `throughline check`. */
export interface SavedFinding extends Pick<Mark, 'rule' | 'message' | 'fix'> {
  readonly file: string;
  readonly line: number;
  readonly requests: readonly string[];
  readonly source?: string;
}

/** The check may have run in another checkout, so a path inside the project is compared from there on. */
function isAt({ file, line }: SourceLocation, finding: SavedFinding, { cwd }: Trace): boolean {
  if (file === null || line !== finding.line) return false;
  const ending = (path: string): string => `/${path.replaceAll('\\', '/')}`;
  return ending(finding.file).endsWith(ending(relativePath(file, cwd)));
}

/** These rules point at a callback. The others point at where something was made. */
const IN_CALLBACK = new Set(['crossed', 'lost', 'blocked', 'starved']);

function toMark({ rule, file, line, message, fix }: SavedFinding, trace: Trace, made?: Resource): Mark {
  const ran = IN_CALLBACK.has(rule) ? made?.runs[0]?.before : undefined;
  return {
    rule,
    at: ran ?? made?.init ?? trace.duration,
    duration: 0,
    resource: made?.id,
    file: made?.file ?? file,
    line,
    message,
    fix,
  };
}

/**
 * Marks each finding on the requests that it names. Another run has other ids, so failing that it goes on the traces
 * that ran its line. `unplaced` are the findings that fit no trace.
 */
export function markFindings(
  saved: readonly Trace[],
  findings: readonly SavedFinding[],
): { traces: Trace[]; unplaced: SavedFinding[] } {
  const traces = saved.map((trace) => ({ ...trace, marks: [...trace.marks] }));
  const unplaced = findings.filter((finding) => {
    const named = traces.filter(({ id }) => finding.requests.includes(id));
    const borrowed = { ...finding, message: `Found at this line in another request: ${finding.message}` };
    let marked = false;
    for (const trace of named.length > 0 ? named : traces) {
      const made = trace.resources.find((resource) => isAt(resource, finding, trace));
      // The tracer's own mark of a block has its exact time.
      const known = trace.marks.some((mark) => mark.rule === finding.rule && isAt(mark, finding, trace));
      if (named.length === 0 && made === undefined && !known) continue;
      if (!known) trace.marks.push(toMark(named.length > 0 ? finding : borrowed, trace, made));
      if (finding.source)
        trace.sources = {
          ...trace.sources,
          [formatLocation(finding)]: sourceAt(finding, trace) || finding.source,
        };
      marked = true;
    }
    return !marked;
  });
  return { traces, unplaced };
}
