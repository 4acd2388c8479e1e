import { statSync } from 'node:fs';
import { report } from '@throughline/core/internal';
import { createFindingMarker } from '@throughline/tracer/model';
import { parseFlags } from '../cli/arguments';
import { UsageError, type Subcommand, type ExitStatus } from '../cli/subcommand';
import { createMatcher } from './only';
import { readFindings, streamTraces } from './saved-file';
import { withMatchingSources } from './sources';
import { closeSinks, textSink } from './trace-sink';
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
  const findings = createFindingMarker(
    flags.findings === undefined ? [] : await readFindings(flags.findings),
  );
  refuseOverwriting([file, flags.findings], [flags.html, flags.perfetto]);
  const sinks = await viewSinks(flags, findings);
  if (flags.raw || sinks.length === 0) sinks.unshift(textSink(process.stdout, flags.raw ?? false));

  let saved = 0;
  let shown = 0;
  for await (const each of streamTraces(file)) {
    saved++;
    const trace = findings.mark(withMatchingSources(each));
    if (!matches(trace)) continue;
    shown++;
    for (const sink of sinks) sink.add(trace);
  }
  if (shown === 0)
    report(saved === 0 ? `"${file}" holds no traces.` : `None of its ${saved} traces matches --only.`);
  for (const { rule, file: path, line, message, fix } of findings.unplaced())
    report(`No trace is known to have this finding: ${rule} at ${path}:${line}. ${message} Fix: ${fix}`);
  await closeSinks(sinks);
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
