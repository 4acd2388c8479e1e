// Opens the files that `trace --json` and `check --json` saved.
import { FINDINGS_FILE_VERSION } from '@throughline/rules';
import { TRACE_FILE_VERSION, type SavedFinding, type Trace } from '@throughline/tracer/model';
import * as v from 'valibot';
import { readSavedJson, type SavedFormat } from '../cli/saved-json';
import { traceSchema } from './trace-schema';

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

export async function readFindings(name: string): Promise<SavedFinding[]> {
  return (await readSavedJson(name, FINDINGS)).findings;
}
