import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { BASELINE_VERSION, type BaselineEntry } from '@throughline/checker';
import { RULES } from '@throughline/rules';
import * as v from 'valibot';
import { parseFlagsAndCommand } from '../cli/arguments';
import { prepareOutputFile } from '../cli/output-file';
import { readSavedJson } from '../cli/saved-json';
import { UsageError } from '../cli/subcommand';

type Write = (content: string) => void;

export interface CheckCommandOptions {
  readonly command: string[];
  readonly failOn?: ReadonlySet<string>;
  readonly baseline?: readonly BaselineEntry[];
  readonly writeBaseline?: Write;
  readonly writeJson?: Write;
  readonly writeSarif?: Write;
}

const FLAGS = {
  json: { type: 'string' },
  sarif: { type: 'string' },
  baseline: { type: 'string' },
  'update-baseline': { type: 'boolean' },
  'fail-on': { type: 'string', multiple: true },
} as const;

const BASELINE_SCHEMA = v.object({
  known: v.array(
    v.object({
      rule: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(RULES)),
      file: v.string(),
      source: v.string(),
      within: v.optional(v.string()),
    }),
  ),
});

function parseRules(values: readonly string[]): Set<string> {
  const rules = new Set(
    values
      .join()
      .toLowerCase()
      .match(/[^\s,]+/g),
  );
  const unknown = [...rules].find((rule) => !(RULES as readonly string[]).includes(rule));
  if (rules.size > 0 && unknown === undefined) return rules;
  throw new UsageError(
    unknown === undefined ? '--fail-on names no rule.' : `--fail-on names "${unknown}", which is not a rule.`,
    `Give one or more of these, with commas between them: ${RULES.join(',')}`,
  );
}

async function readBaseline(name: string, updating: boolean): Promise<BaselineEntry[]> {
  // A file with anything else in it is not ours to overwrite.
  if (updating && (!existsSync(name) || statSync(name).size === 0)) return [];
  const write = 'throughline check --baseline FILE --update-baseline -- COMMAND';
  const { known } = await readSavedJson(name, {
    title: 'baseline',
    field: 'known',
    version: BASELINE_VERSION,
    schema: BASELINE_SCHEMA,
    remedy: existsSync(name)
      ? `Mend the baseline, or delete it and write a new one with: ${write}`
      : `Write a baseline with: ${write}`,
  });
  return known;
}

function refuseSameFile(names: ReadonlyArray<string | undefined>): void {
  const paths = names.flatMap((name) => (name === undefined ? [] : resolve(name)));
  const twice = paths.find((path, index) => paths.indexOf(path) !== index);
  if (twice !== undefined)
    throw new UsageError(
      `Two options name the file "${twice}".`,
      'Give --json, --sarif and --baseline a file each.',
    );
}

/** Reads the arguments, and refuses whatever is wrong with them before the command runs. */
export async function readCheckOptions(args: string[]): Promise<CheckCommandOptions> {
  const { flags, command } = parseFlagsAndCommand(args, FLAGS);
  const { json, sarif, baseline, 'update-baseline': updating = false, 'fail-on': failOn } = flags;
  if (updating && baseline === undefined)
    throw new UsageError(
      '--update-baseline has no file to write.',
      'Add: --baseline throughline-baseline.json',
    );
  if (failOn?.at(-1)?.endsWith(',') && (RULES as readonly string[]).includes(command[0]!.replace(/,$/, '')))
    throw new UsageError(
      `"${command[0]}" was taken for the command.`,
      'Put no spaces in the list of --fail-on.',
    );
  refuseSameFile([json, sarif, baseline]);
  const prepare = (flag: string, name?: string): Write | undefined =>
    name === undefined ? undefined : prepareOutputFile(flag, name);
  return {
    command,
    failOn: failOn && parseRules(failOn),
    baseline: baseline === undefined ? undefined : await readBaseline(baseline, updating),
    writeBaseline: updating ? prepare('--baseline', baseline) : undefined,
    writeJson: prepare('--json', json),
    writeSarif: prepare('--sarif', sarif),
  };
}
