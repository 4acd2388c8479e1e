// Opens the files that `trace --json` and `check --json` saved.
import { createReadStream, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { FINDINGS_FILE_VERSION } from '@throughline/rules';
import { TRACE_FILE_VERSION, type SavedFinding, type Trace } from '@throughline/tracer/model';
import * as v from 'valibot';
import { readSavedJson, type SavedFormat } from '../cli/saved-json';
import { UsageError } from '../cli/subcommand';
import { traceSchema } from './trace-schema';

/** The command writes these as the first and last lines, and one trace on each line between them. */
export const TRACE_FILE_HEAD: string = `{"version":${TRACE_FILE_VERSION},"traces":[`;
export const TRACE_FILE_TAIL = ']}';

/** A larger file is read line by line, if it still has the command's layout. */
const MAX_READ_WHOLE = 8 * 1024 * 1024;

const TRACES: SavedFormat<{ traces: Trace[] }> = {
  title: 'trace file',
  field: 'traces',
  version: TRACE_FILE_VERSION,
  schema: v.object({ traces: v.array(traceSchema) }),
  remedy: 'Give a file saved by: throughline trace --json FILE -- COMMAND',
};

const finding = v.object({
  rule: v.string(),
  file: v.string(),
  line: v.number(),
  requests: v.array(v.string()),
  message: v.string(),
  fix: v.string(),
  source: v.optional(v.string()),
});

const FINDINGS: SavedFormat<{ findings: SavedFinding[] }> = {
  title: 'findings file',
  field: 'findings',
  version: FINDINGS_FILE_VERSION,
  schema: v.object({ findings: v.array(finding) }),
  remedy: 'Give a file saved by: throughline check --json FILE -- COMMAND',
};

export async function readTraces(name: string): Promise<Trace[]> {
  return (await readSavedJson(name, TRACES)).traces;
}

async function isLargeAndLaidOut(name: string): Promise<boolean> {
  try {
    if (statSync(name).size <= MAX_READ_WHOLE) return false;
    const [start] = await createReadStream(name, { encoding: 'utf8', end: 99 }).toArray();
    const [first, second] = String(start).split('\n');
    return first!.trim() === TRACE_FILE_HEAD && second?.startsWith('{"') === true;
  } catch {
    // Reading it whole says what is wrong.
    return false;
  }
}

function parseLine(name: string, line: string, number: number): Trace {
  const damaged = (fault: string): UsageError =>
    new UsageError(`"${name}" is damaged or cut off: line ${number} ${fault}.`, TRACES.remedy);
  let content: unknown;
  try {
    content = JSON.parse(line.endsWith(',') ? line.slice(0, -1) : line);
  } catch {
    throw damaged('is not one whole trace');
  }
  const result = v.safeParse(traceSchema, content, { abortEarly: true });
  if (!result.success) throw damaged(`has a wrong or missing ${v.getDotPath(result.issues[0]) ?? 'trace'}`);
  return result.output;
}

/** As `readTraces`, in bounded memory, so that no file that the command wrote is too large. */
export async function* streamTraces(name: string): AsyncGenerator<Trace> {
  if (!(await isLargeAndLaidOut(name))) return yield* await readTraces(name);
  let number = 0;
  for await (const line of createInterface({ input: createReadStream(name), crlfDelay: Infinity })) {
    const text = line.trim();
    if (text === TRACE_FILE_TAIL) return;
    if (++number > 1 && text !== '') yield parseLine(name, text, number);
  }
  throw new UsageError(`"${name}" is cut off: it ends after line ${number}.`, TRACES.remedy);
}

export async function readFindings(name: string): Promise<SavedFinding[]> {
  return (await readSavedJson(name, FINDINGS)).findings;
}
