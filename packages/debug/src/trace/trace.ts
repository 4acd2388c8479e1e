import { basename } from 'node:path';
import { report } from '@throughline/core/internal';
import { traceTitle, type Trace } from '@throughline/tracer/model';
import { detectTerminal, type Sender } from '@throughline/probe';
import { NO_HOOKS_IN_BUN, renderKeepAlive, type TraceMessage, type TraceSettings } from '@throughline/tracer';
import { type ExitStatus, type Subcommand } from '../cli/subcommand';
import { attach } from '../profile/attach';
import { parseKeyNames } from '../profile/key-names';
import { parseFlagsAndTarget, TARGET_HELP, TARGET_USAGE, type Target } from '../profile/target';
import { createMatcher } from './only';
import { runCommand } from '../cli/run-command';
import { withSources } from './sources';
import { closeSinks, jsonSink, textSink, type TraceSink } from './trace-sink';
import { VIEW_FLAGS, VIEW_HELP, VIEW_USAGE, viewSinks } from './view-sinks';

const FLAGS = {
  only: { type: 'string', multiple: true },
  keys: { type: 'string', multiple: true },
  raw: { type: 'boolean' },
  json: { type: 'string' },
  ...VIEW_FLAGS,
} as const;

const NAMES_SHOWN = 10;

function whyNoTrace(target: Target, unmatched: ReadonlySet<string>): string {
  if (unmatched.size > 0) return `Nothing matched --only. It saw: ${[...unmatched].join(', ')}.`;
  if ('pid' in target)
    return 'Nothing was traced: in that time no request or job with a context began, or none matched --only.';
  if (/^bunx?\b/.test(basename(target.command[0]!))) return NO_HOOKS_IN_BUN;
  return 'Nothing was traced: the command ran none of your code on Node or Deno, replaced NODE_OPTIONS, or was killed.';
}

async function run(args: string[]): Promise<ExitStatus> {
  const { flags, target } = parseFlagsAndTarget(args, FLAGS);
  const matches = createMatcher(flags.only ?? []);
  const keys = parseKeyNames('--keys', flags.keys ?? []);
  const text = textSink(process.stderr, flags.raw ?? false);
  const sinks: TraceSink[] = [];
  if (flags.json !== undefined) sinks.push(jsonSink(flags.json));
  sinks.push(...(await viewSinks(flags, 'program')));

  const unseenKeys = new Set(keys);
  const unmatched = new Set<string>();
  /** They count only if no process of the command had a request. */
  let programs: Trace[] | undefined = [];
  let shown = false;
  const exitReports: string[] = [];

  function show(trace: Trace): void {
    if (matches(trace)) {
      shown = true;
      const complete = withSources(trace);
      for (const name of Object.keys(trace.keys ?? {})) unseenKeys.delete(name);
      for (const sink of [text, ...sinks]) sink.add(complete);
    } else if (unmatched.size < NAMES_SHOWN) unmatched.add(traceTitle(trace));
  }

  function onMessage(message: TraceMessage, { pid }: Sender): void {
    if ('report' in message) {
      const causes = renderKeepAlive(message.report, `Process ${pid}`, detectTerminal(process.stderr));
      // On the way out, the answer belongs below the trees.
      if (message.report.occasion === 'stays') process.stderr.write(`${causes}\n\n`);
      else exitReports.push(causes);
      return;
    }
    const { trace } = message;
    if (trace.kind === 'program') return void programs?.push(trace);
    programs = undefined;
    show(trace);
  }

  const settings: TraceSettings = { keys };
  let status: ExitStatus = 0;
  if ('pid' in target) await attach({ ...target, tool: 'trace', keys, only: flags.only ?? [], onMessage });
  else status = await runCommand({ tool: 'trace', command: target.command, settings, onMessage });
  for (const trace of programs ?? []) show(trace);
  if (!shown) report(whyNoTrace(target, unmatched));
  await text.close();
  if (shown && unseenKeys.size > 0)
    report(
      `No request had a value for --keys ${[...unseenKeys].join(',')}. Spell each name as key() does, in the same letter case.`,
    );
  for (const causes of exitReports) process.stderr.write(`${causes}\n`);
  await closeSinks(sinks);
  return status;
}

export const trace: Subcommand = {
  name: 'trace',
  usage: `trace [--only PATTERN] [--keys NAME,...] [--raw] [--json FILE] ${VIEW_USAGE} ${TARGET_USAGE}`,
  summary: "Runs an unchanged program, and prints each request's tree of async work to stderr.",
  help: `  --only PATTERN   Only these requests: a route, a path or an id, such as "GET /orders/:id". May be repeated.
  --keys NAME,...  Show these keys of the context in headings, and save them in files. By default none is.
  --raw            Every INIT, BEFORE and AFTER with its async id and trigger id, in place of the tree.
  --json FILE      Save the traces, for "throughline view".
${VIEW_HELP}
${TARGET_HELP}

A program with no requests is one trace. Ctrl-C also lists what was keeping the program alive.`,
  run,
};
