import { report } from '@throughline/core/internal';
import { detectTerminal } from '@throughline/probe';
import {
  encodePprof,
  formatProfile,
  type ProfileMessage,
  type RecorderSettings,
} from '@throughline/profiler';
import { buildProfile, type Profile, type ThreadProfile } from '@throughline/profiler/model';
import { profilePage } from '@throughline/viewer';
import { prepareOutputFile } from '../cli/output-file';
import { runCommand } from '../cli/run-command';
import type { ExitStatus, Subcommand } from '../cli/subcommand';
import { attach } from './attach';
import { parseKeyNames } from './key-names';
import { parseFlagsAndTarget, TARGET_HELP, TARGET_USAGE } from './target';

const FLAGS = {
  by: { type: 'string', multiple: true },
  json: { type: 'string' },
  html: { type: 'string' },
  pprof: { type: 'string' },
} as const;

const FORMATS = {
  json: (result: Profile) => `${JSON.stringify(result)}\n`,
  html: profilePage,
  pprof: encodePprof,
};

function reportUnusedKeys({ by, groups }: Profile): void {
  for (const name of by.filter((each) => !groups.some(({ keys }) => Object.hasOwn(keys, each))))
    report(`No request had a value for the key "${name}". Its name has to be spelled as in key().`);
}

async function run(args: string[]): Promise<ExitStatus> {
  const { flags, target } = parseFlagsAndTarget(args, FLAGS);
  const by = parseKeyNames('--by', flags.by ?? []);
  const outputs = (['json', 'html', 'pprof'] as const).flatMap((format) => {
    const name = flags[format];
    return name === undefined
      ? []
      : { render: FORMATS[format], write: prepareOutputFile(`--${format}`, name) };
  });

  const threads: ThreadProfile[] = [];
  let started = 0;
  function onMessage(message: ProfileMessage): void {
    if (message === 'started') started++;
    else threads.push(message);
  }
  const settings: RecorderSettings = { by, guessRoutes: true, fromStart: true };
  let status: ExitStatus = 0;
  if ('pid' in target) await attach({ ...target, tool: 'profile', keys: by, only: [], onMessage });
  else status = await runCommand({ tool: 'profile', command: target.command, settings, onMessage });
  if (threads.length === 0) {
    report('Nothing was profiled: the command ran no Node, replaced NODE_OPTIONS, or was killed.');
    return status || 1;
  }

  const result = buildProfile(threads, by);
  // A command's stdout is its own.
  const stream = 'pid' in target ? process.stdout : process.stderr;
  stream.write(`${formatProfile(result, { ...detectTerminal(stream), cwd: result.cwd })}\n`);
  if (started > threads.length)
    report(
      `${started - threads.length} of ${started} threads are missing: they were killed, stuck or still running.`,
    );
  reportUnusedKeys(result);
  for (const { render, write } of outputs) write([render(result)]);
  return status;
}

export const profile: Subcommand = {
  name: 'profile',
  usage: `profile [--by KEY]... [--json FILE] [--html FILE] [--pprof FILE] ${TARGET_USAGE}`,
  summary:
    'Shows which routes, keys and lines use the CPU, in an unchanged program or in one that is running.',
  help: `  --by KEY         Split each route by the values of this key, such as tenant. May be repeated.
  --json FILE      Save the profile.
  --html FILE      Write a flame graph that opens from disk.
  --pprof FILE     Write pprof's format, with the route and the keys as labels.
${TARGET_HELP}

A command is profiled with its workers and child processes, until it ends or until Ctrl-C.`,
  run,
};
