// Opens the files that `trace --json` and `check --json` saved. Neither is trusted.
import { TRACE_FILE_VERSION, type SavedFinding, type Trace } from '@throughline/tracer/model';
import { UsageError } from '../cli/command';
import { readJson } from './saved-json';
import { list, number, or, record, ShapeError, text, type Reader } from './shape';
import { traceShape } from './trace-shape';

interface Format<Item> {
  /** The field that holds its items. */
  readonly field: string;
  readonly title: string;
  readonly version: number;
  readonly item: Reader<Item>;
  readonly remedy: string;
  /** For a file of this format that was given in place of another. */
  readonly usage: string;
}

const TRACES: Format<Trace> = {
  field: 'traces',
  title: 'trace file',
  version: TRACE_FILE_VERSION,
  item: traceShape,
  remedy: 'Give a file saved by: throughline trace --json FILE -- COMMAND',
  usage: 'Give it first, as in: throughline view TRACE_FILE --findings FILE',
};

const FINDINGS: Format<SavedFinding> = {
  field: 'findings',
  title: 'findings file',
  version: 1,
  item: record({
    rule: text,
    file: text,
    line: number,
    requests: list(text),
    message: text,
    fix: text,
    source: or(text),
  }),
  remedy: 'Give a file saved by: throughline check --json FILE -- COMMAND',
  usage: 'Show it on a trace, as in: throughline view TRACE_FILE --findings FILE',
};

function foreignFile(name: string, content: Record<string, unknown>, wanted: Format<unknown>): UsageError {
  const is = (title: string): string => `"${name}" is a ${title}, not a Throughline ${wanted.title}.`;
  const other = [TRACES, FINDINGS].find(({ field }) => Array.isArray(content[field]));
  if (other !== undefined && other !== wanted) return new UsageError(is(other.title), other.usage);
  if ('traceEvents' in content || Object(content[0]).ph !== undefined) {
    return new UsageError(is('Perfetto (Chrome trace event) file'), `Open it in Perfetto. ${wanted.remedy}`);
  }
  const newer =
    typeof content.version === 'number' && content.version > wanted.version
      ? ', or is of a newer version'
      : '';
  const lacks =
    wanted.field in content ? `no "version" that is the number ${wanted.version}` : `no "${wanted.field}"`;
  return new UsageError(
    `"${name}" is not a Throughline ${wanted.title}${newer}: it has ${lacks}.`,
    wanted.remedy,
  );
}

async function readSaved<Item>(name: string, format: Format<Item>): Promise<Item[]> {
  const { field, title, version, item, remedy } = format;
  const content: Record<string, unknown> = Object(await readJson(name, remedy));
  if (field in content && typeof content.version === 'number' && content.version > version) {
    throw new UsageError(
      `"${name}" is a newer ${title} (version ${content.version}) than this Throughline reads (version ${version}).`,
      'Upgrade: npm install throughline@latest',
    );
  }
  if (content.version !== version || !(field in content)) throw foreignFile(name, content, format);
  try {
    return list(item)(content[field]);
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    throw new UsageError(`"${name}" is damaged: ${field}${error.path} ${error.message}.`, remedy);
  }
}

export function readTraces(name: string): Promise<Trace[]> {
  return readSaved(name, TRACES);
}

export function readFindings(name: string): Promise<SavedFinding[]> {
  return readSaved(name, FINDINGS);
}
