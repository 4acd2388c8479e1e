// What `profile` and `trace` work on: a command that they start, or a process that is running.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { parseFlags, parseFlagsAndCommand } from '../cli/arguments';
import { UsageError } from '../cli/subcommand';
import { LONGEST_DURATION_MS } from './attach-protocol';

const ATTACH_FLAGS = { pid: { type: 'string' }, for: { type: 'string' } } as const;
export const TARGET_USAGE = '(-- COMMAND... | --pid N [--for 10s])';
export const TARGET_HELP = `  --pid N          Attach to a running process that has called allowAttach(), in place of a command.
  --for TIME       How long to stay attached, such as 500ms, 30s or 2m. The default is 10s.`;

const MILLISECONDS_IN: ReadonlyArray<[unit: RegExp, milliseconds: number]> = [
  [/^(?:ms|milliseconds?)$/, 1],
  [/^(?:s|secs?|seconds?)$/, 1000],
  [/^(?:m|mins?|minutes?)$/, 60_000],
  [/^(?:h|hours?)$/, 3_600_000],
];

export type Target = { readonly command: string[] } | { readonly pid: number; readonly duration: number };

function parseDuration(typed: string): number {
  const [, amount, unit = ''] = /^(\d*\.?\d+)\s*([a-z]+)$/.exec(typed.trim().toLowerCase()) ?? [];
  const duration = Number(amount) * (MILLISECONDS_IN.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
  if (duration > 0 && duration <= LONGEST_DURATION_MS) return duration;
  throw new UsageError(
    `--for cannot be "${typed}".`,
    'Give a time of up to 1 hour with its unit, such as 500ms, 10s or 2m.',
  );
}

function parsePid(typed: string): number {
  if (/^[1-9]\d{0,8}$/.test(typed.trim())) return Number(typed);
  throw new UsageError(
    `--pid cannot be "${typed}".`,
    'Give the id of one process. Find it with: pgrep -a node',
  );
}

/** Parses `[options] -- COMMAND...` or `[options] --pid N [--for TIME]`. */
export function parseFlagsAndTarget<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): { flags: ReturnType<typeof parseFlags<Options>>['flags']; target: Target } {
  const all = { ...options, ...ATTACH_FLAGS };
  const { tokens } = parseArgs({ args, options: all as ParseArgsOptionsConfig, strict: false, tokens: true });
  // What follows the first bare word is the command's.
  const first = tokens.find((token) => token.kind !== 'option' || token.name in ATTACH_FLAGS);
  if (first?.kind !== 'option') {
    const { flags, command } = parseFlagsAndCommand(args, all as Options);
    return { flags, target: { command } };
  }

  const { flags, positionals } = parseFlags(args, all as Options);
  const { pid, for: duration = '10s' } = flags as { pid?: string; for?: string };
  if (pid === undefined)
    throw new UsageError('--for needs --pid.', 'A command runs until it ends, or until Ctrl-C.');
  const target = { pid: parsePid(pid), duration: parseDuration(duration) };
  if (positionals.length > 0)
    throw new UsageError(
      `--pid takes no command, and was given "${positionals.join(' ')}".`,
      'Give one or the other.',
    );
  return { flags, target };
}
