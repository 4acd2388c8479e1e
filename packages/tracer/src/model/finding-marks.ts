import { formatLocation, relativePath, type SourceLocation } from '@throughline/probe/model';
import { collectMarks } from './marks';
import { sourceAt } from './source-at';
import { listSteps } from './steps';
import type { Mark, Trace } from './trace-file';

/** What a view needs of a finding of `throughline check`. */
export interface SavedFinding extends Pick<Mark, 'rule' | 'message' | 'fix'> {
  readonly file: string;
  readonly line: number;
  readonly requests: readonly string[];
  readonly source?: string;
}

export interface FindingMarker {
  /** Returns the trace with the findings that are known to apply to it. */
  mark(trace: Trace): Trace;
  /** The findings that have applied to no trace so far. */
  unplaced(): SavedFinding[];
}

/** The check may have run in another checkout, so a path inside the project is compared from there on. */
function isAt({ file, line }: SourceLocation, finding: SavedFinding, { cwd }: Trace): boolean {
  if (file === null || line !== finding.line) return false;
  const ending = (path: string): string => `/${path.replaceAll('\\', '/')}`;
  return ending(finding.file).endsWith(ending(relativePath(file, cwd)));
}

/** Ids can repeat from one run to the next, so an `unfinished` finding never matches a request that answered. */
function names({ rule, requests }: SavedFinding, { id, outcome }: Trace): boolean {
  return requests.includes(id) && !(rule === 'unfinished' && outcome === 'completed');
}

/** These rules point at a callback. The others point at where something was made. */
const IN_CALLBACK = new Set(['crossed', 'lost', 'blocked', 'starved']);

function toMark(finding: SavedFinding, trace: Trace): Mark {
  const { rule, file, line, message, fix } = finding;
  const made = trace.resources.find((resource) => isAt(resource, finding, trace));
  const ran = IN_CALLBACK.has(rule) ? made?.runs[0]?.before : undefined;
  const at = ran ?? made?.init ?? trace.duration;
  return { rule, at, duration: 0, resource: made?.id, file: made?.file ?? file, line, message, fix };
}

/**
 * A finding applies to the requests that it names, and to a trace that shows the same fault at the same line by
 * itself. That a request ran the line proves nothing: most requests that run it may be healthy.
 */
export function createFindingMarker(findings: readonly SavedFinding[]): FindingMarker {
  const unplaced = new Set(findings);
  return {
    unplaced: () => [...unplaced],
    mark(saved): Trace {
      if (findings.length === 0) return saved;
      const trace = { ...saved, marks: [...saved.marks], sources: { ...saved.sources } };
      const shown = collectMarks(saved, listSteps(saved));
      for (const finding of findings) {
        // The tracer's own mark has the exact time.
        const isShown = shown.some((mark) => mark.rule === finding.rule && isAt(mark, finding, trace));
        if (!isShown && !names(finding, trace)) continue;
        unplaced.delete(finding);
        if (!isShown) trace.marks.push(toMark(finding, trace));
        if (finding.source)
          trace.sources[formatLocation(finding)] = sourceAt(finding, trace) || finding.source;
      }
      return trace;
    },
  };
}
