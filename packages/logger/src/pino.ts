import { checkArgument, FUNCTION, reportOnce, type Rule } from '@throughline/core/internal';
import { fieldNames, type FieldOptions } from './layout';
import { internalsOf, speedUpReads } from './pino-internals';
import { asJsonWithFields } from './pino-line';

// This form of the comment reaches the declaration file, where an app that has no pino needs it.
/** @ts-ignore */
type LoggerOptions<CustomLevels extends string> = import('pino').LoggerOptions<CustomLevels>;

/** Options that only pino-http or Fastify knows are passed on too. */
type PinoOptions<CustomLevels extends string> = (LoggerOptions<CustomLevels> & FieldOptions) &
  ({} | Record<string, unknown>);

const BOUND = Symbol.for('throughline.pino.v1');

const OPTIONS: Rule = {
  takes: "an object of pino's options (a logger or a stream is not one)",
  accepts: (value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value) && !('emit' in value),
};

/** Returns pino's options, with the running code's fields added to each line. For pino(), pino-http and Fastify. */
export function pinoOptions<CustomLevels extends string = never>(
  options: PinoOptions<CustomLevels> = {},
): LoggerOptions<CustomLevels> {
  checkArgument('pinoOptions()', 'the argument', options, OPTIONS);
  const { fields, ...own } = options;
  const ids = fieldNames('pinoOptions()', { fields });
  const ownLogMethod = own.hooks?.logMethod;
  if (own.mixin) checkArgument('pinoOptions()', 'the option "mixin"', own.mixin, FUNCTION);

  function bind(logger: object): void {
    try {
      const { root, symbols } = internalsOf(logger);
      root[symbols.asJson] = asJsonWithFields(root, symbols, ids);
      if (root[symbols.mixin] === mixin) root[symbols.mixin] = own.mixin;
      root[BOUND] = true;
      speedUpReads(root);
    } catch (error) {
      reportOnce('pinoOptions() cannot add fields to the lines of this logger.', error);
    }
  }

  // Options first meet their logger at its first line. Either of these two binds it, so one may be replaced.
  const mixin: typeof own.mixin = (object, level, logger) => {
    // A mixin that wraps this one may not pass the logger on.
    if (logger && !(BOUND in logger)) bind(logger);
    return own.mixin ? own.mixin(object, level, logger) : {};
  };
  const logMethod: typeof ownLogMethod = function (args, method, level) {
    if (!(BOUND in this)) bind(this);
    if (ownLogMethod) ownLogMethod.call(this, args, method, level);
    else method.apply(this, args);
  };
  return { ...own, mixin, hooks: { ...own.hooks, logMethod } };
}
