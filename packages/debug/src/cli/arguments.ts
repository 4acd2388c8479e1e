import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { HELP_WANTED, UsageError } from './subcommand';

type Flags<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>['values'];

export function parseFlags<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): { flags: Flags<Options>; positionals: string[] } {
  if (args.includes('--help') || args.includes('-h')) throw HELP_WANTED;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { flags: values, positionals };
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    const known = Object.entries(options).map(([name, { type }]) =>
      type === 'string' ? `--${name} VALUE` : `--${name}`,
    );
    throw new UsageError(`${cause}.`, `The options are ${known.join(', ')}.`);
  }
}

/** Parses `[options] -- COMMAND...`. npm swallows a `--`, so the command also starts at the first bare word. */
export function parseFlagsAndCommand<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): { flags: Flags<Options>; command: string[] } {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const split = tokens.find(({ kind }) => kind !== 'option');
  const { flags } = parseFlags(args.slice(0, split?.index), options);
  const command = split === undefined ? [] : args.slice(split.index + (split.kind === 'positional' ? 0 : 1));
  if (!command[0]) {
    throw new UsageError('There is no command to run.', 'Put it after "--", as in: -- node server.js');
  }
  return { flags, command };
}
