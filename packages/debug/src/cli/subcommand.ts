/** An exit status, or the signal to die of. */
export type ExitStatus = number | NodeJS.Signals;

export interface Subcommand {
  readonly name: string;
  /** The line after `throughline`. */
  readonly usage: string;
  readonly summary: string;
  /** The options, as `--help` shows them. */
  readonly help: string;
  run(args: string[]): Promise<ExitStatus>;
}

/** The user's mistake: it is printed with its remedy, and the exit status is 2. */
export class UsageError extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}

/** Thrown where the flags are parsed, since only there is a `--help` known not to be the traced program's. */
export const HELP_WANTED: Error = new Error('--help');
