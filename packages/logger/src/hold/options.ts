import { checkOptions, MILLISECONDS, NAME, OBJECT, checkArgument } from '@throughline/core/internal';

export interface HoldOptions {
  /**
   * Keeps lines below the logger's level with their request or job. They are written if it fails, logs an error or
   * is slow, and otherwise dropped. Off by default.
   */
  readonly hold?: {
    /** The lowest level to keep. The default is `debug`. */
    readonly level?: string;
    /** Milliseconds after which a request counts as slow. By default none does. */
    readonly slow?: number;
  };
}

export interface HoldSettings {
  readonly level: string;
  readonly slow: number;
}

/** The field that marks a line as held. */
export const HELD_FIELD = 'held';

/** `levels` has the logger's level names as its keys. */
export function resolveHold(
  caller: string,
  hold: NonNullable<HoldOptions['hold']>,
  levels: object,
): HoldSettings {
  checkArgument(caller, 'the option "hold"', hold, {
    ...OBJECT,
    takes: 'an object such as { level: "debug" }',
  });
  const where = `${caller}, in "hold"`;
  const { level: given = 'debug', slow = Infinity } = checkOptions(where, hold, {
    level: NAME,
    slow: MILLISECONDS,
  });
  const names = Object.keys(levels);
  const level =
    names.find((name) => name === given) ??
    names.find((name) => name.toLowerCase() === given.trim().toLowerCase());
  checkArgument(where, 'the option "level"', given, {
    takes: `one of ${names.join(', ')}`,
    accepts: () => level !== undefined,
  });
  return { level: level!, slow };
}
