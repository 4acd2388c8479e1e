import { statSync } from 'node:fs';
import { report } from '@throughline/core/internal';
import { markFindings } from '@throughline/tracer/model';
import { parseFlags } from '../cli/arguments';
import { UsageError, type Subcommand, type ExitStatus } from '../cli/subcommand';
import { createMatcher } from './only';
import { readFindings, readTraces } from './saved-file';
import { withMatchingSources } from './sources';
import { textSink } from './trace-sink';
import { VIEW_FLAGS, VIEW_HELP, VIEW_USAGE, viewSinks } from './view-sinks';

const FLAGS = {
  only: { type: 'string', multiple: true },
  raw: { type: 'boolean' },
  findings: { type: 'string' },
  ...VIEW_FLAGS,
} as const;

/** The same for every name of one file. */
function fileIdentity(name: string): string | undefined {
  const stats = statSync(name, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

function refuseOverwriting(inputs: Array<string | undefined>, outputs: Array<string | undefined>): void {
  const read = inputs.map((name) => name && fileIdentity(name)).filter(Boolean);
  const clash = outputs.find((name) => name && read.includes(fileIdentity(name)));
  if (clash !== undefined)
    throw new UsageError(
      `"${clash}" is being read, and would be overwritten.`,
      'Give the output another name.',
    );
}

async function run(args: string[]): Promise<ExitStatus> {
  const { flags, positionals } = parseFlags(args, FLAGS);
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) {
    throw new UsageError(
      `It takes one trace file, and was given ${positionals.length}.`,
      'Save one with "throughline trace --json trace.json -- COMMAND", then run: throughline view trace.json',
    );
  }
  const matches = createMatcher(flags.only ?? []);
  const saved = await readTraces(file);
  const findings = flags.findings === undefined ? [] : await readFindings(flags.findings);
  const marked = markFindings(saved.map(withMatchingSources), findings);
  for (const { rule, file: path, line, message, fix } of marked.unplaced)
    report(`No trace fits this finding: ${rule} at ${path}:${line}. ${message} Fix: ${fix}`);
  const traces = marked.traces.filter(matches);
  if (traces.length === 0)
    report(
      saved.length === 0
        ? `"${file}" holds no traces.`
        : `None of its ${saved.length} traces matches --only.`,
    );

  const sinks = await viewSinks(flags, 'file');
  refuseOverwriting([file, flags.findings], [flags.html, flags.perfetto]);
  if (flags.raw || sinks.length === 0) sinks.unshift(textSink(process.stdout, flags.raw ?? false));
  for (const sink of sinks) {
    for (const trace of traces) sink.add(trace);
    await sink.close();
  }
  return 0;
}

export const view: Subcommand = {
  name: 'view',
  usage: `view FILE [--only PATTERN] [--raw] [--findings FILE] ${VIEW_USAGE}`,
  summary:
    'Shows the traces that "trace --json" saved: as trees on stdout, or in the forms that are asked for.',
  help: `  --only PATTERN   Only these requests: a route, a path or an id. May be repeated.
  --raw            Every INIT, BEFORE and AFTER, in place of the tree.
  --findings FILE  Mark the findings that "check --json" saved.
${VIEW_HELP}`,
  run,
};
