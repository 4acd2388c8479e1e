import { resolveHold, type HoldOptions, type HoldSettings } from '../hold/options';

const DEFAULT_LEVELS = { trace: 10, debug: 20, info: 30, warn: 40, error: 50, fatal: 60 };

type Comparison = (level: number, threshold: number) => boolean;

/** The options of pino's that say what its levels are. */
interface LevelOptions {
  readonly customLevels?: Readonly<Record<string, number>>;
  readonly useOnlyCustomLevels?: boolean;
  readonly levelComparison?: 'ASC' | 'DESC' | Comparison;
}

export interface PinoHold extends HoldSettings {
  /** The number of `level`. */
  readonly lowest: number;
  /** Whether a line at `level` passes a logger at `threshold`, as it does without `hold`. */
  readonly passes: Comparison;
  /** For pino's `levelComparison`. It turns on the methods of held levels, and leaves `logger.level` as it is. */
  readonly passesOrIsHeld: Comparison;
  readonly isError: (level: number) => boolean;
}

export function resolvePinoHold(hold: NonNullable<HoldOptions['hold']>, options: LevelOptions): PinoHold {
  const { customLevels, useOnlyCustomLevels, levelComparison } = options;
  const levels: Record<string, number> = { ...(useOnlyCustomLevels ? {} : DEFAULT_LEVELS), ...customLevels };
  const settings = resolveHold('pinoOptions()', hold, levels);
  const lowest = levels[settings.level]!;
  const { error } = levels;
  let passes: Comparison = (level, threshold) => level >= threshold;
  if (levelComparison === 'DESC') passes = (level, threshold) => level <= threshold;
  else if (typeof levelComparison === 'function') passes = levelComparison;
  return {
    ...settings,
    lowest,
    passes,
    // Infinity is the level of a silent logger.
    passesOrIsHeld: (level, threshold) =>
      passes(level, threshold) || (threshold !== Infinity && passes(level, lowest)),
    isError: (level) => error !== undefined && passes(level, error),
  };
}

/** pino sends a target that has no level of its own nothing below `info`, whatever the logger's level is. */
export function openTargets<Transport>(transport: Transport, level: string): Transport {
  const { targets, dedupe } = (transport ?? {}) as { targets?: Array<{ level?: string }>; dedupe?: boolean };
  // With `dedupe`, a target's level also decides which lines the other targets get.
  if (targets === undefined || dedupe) return transport;
  return { ...transport, targets: targets.map((target) => ({ ...target, level: target.level ?? level })) };
}
