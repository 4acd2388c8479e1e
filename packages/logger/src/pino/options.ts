import { checkArgument, FUNCTION, reportMoved, type Rule } from '@throughline/core/internal';
import { createFieldReader } from '../fields';
import { resolveFieldNames, type FieldOptions } from '../layout';
import { FIELD_SYMBOLS, findPinoSymbols, findRootLogger, speedUpReads } from './internals';
import { asJsonWithFields } from './line';

// This form of the comment reaches the declaration file, where an app that has no pino needs it.
/** @ts-ignore */
type LoggerOptions<CustomLevels extends string> = import('pino').LoggerOptions<CustomLevels>;

/** Options that only pino-http or Fastify knows are passed on too. */
type PinoOptions<CustomLevels extends string> = (LoggerOptions<CustomLevels> & FieldOptions) &
  ({} | Record<string, unknown>);

const BOUND = Symbol.for('throughline.pino.v1');
const DEFAULT_NAMES = ['level', 'time', 'pid', 'hostname', 'msg', 'err'];

const OPTIONS: Rule = {
  takes: "an object of pino's options (a logger or a stream is not one)",
  accepts: (value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value) && !('emit' in value),
};

/**
 * Takes pino's options, and returns them with the running code's fields added to each line.
 * Give the result to pino(), pino-http or Fastify.
 *
 * By default the ids are named `request_id`, `trace_id`, `span_id` and `trace_flags`.
 *
 * @example
 * ```ts
 * import pino from 'pino';
 * import { run } from 'throughline';
 * import { pinoOptions } from 'throughline/logger';
 *
 * const log = pino(pinoOptions({ level: 'info' }));
 * run({ id: 'job-1' }, () => log.info('charged'));
 * ```
 */
export function pinoOptions<CustomLevels extends string = never>(
  options: PinoOptions<CustomLevels> = {},
): LoggerOptions<CustomLevels> {
  checkArgument('pinoOptions()', 'the argument', options, OPTIONS);
  const { fields, ...own } = options;
  const ids = resolveFieldNames('pinoOptions()', { fields });
  const ownLogMethod = own.hooks?.logMethod;
  if (own.mixin) checkArgument('pinoOptions()', 'the option "mixin"', own.mixin, FUNCTION);

  /** Set once pino's private API is found to have moved. The fields then come from the mixin. */
  let readFields: ReturnType<typeof createFieldReader> | undefined;

  function bind(logger: object): void {
    if (readFields !== undefined) return;
    const symbols = findPinoSymbols(logger, FIELD_SYMBOLS);
    if (symbols === undefined) {
      readFields = createFieldReader(ids, DEFAULT_NAMES, String);
      return reportMoved(
        "pino's private API",
        'log fields are added by a mixin, which is slower and lets a binding or a logged object repeat or replace them',
      );
    }
    const root = findRootLogger(logger, symbols);
    root[symbols.asJson] = asJsonWithFields(root, symbols, ids);
    if (root[symbols.mixin] === mixin) root[symbols.mixin] = own.mixin;
    root[BOUND] = true;
    speedUpReads(root);
  }

  // The logger is first seen at its first line. The mixin and the hook both bind it, so the user may replace either.
  const mixin: typeof own.mixin = (object, level, logger) => {
    // A mixin that wraps this one may not pass the logger on.
    if (logger && !(BOUND in logger)) bind(logger);
    const mixed = own.mixin ? own.mixin(object, level, logger) : {};
    return readFields === undefined ? mixed : { ...mixed, ...readFields() };
  };
  const logMethod: typeof ownLogMethod = function (args, method, level) {
    if (!(BOUND in this)) bind(this);
    if (ownLogMethod) ownLogMethod.call(this, args, method, level);
    else method.apply(this, args);
  };
  return { ...own, mixin, hooks: { ...own.hooks, logMethod } };
}
