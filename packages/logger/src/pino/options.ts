import { checkArgument, FUNCTION, reportMoved, storage, type Rule } from '@throughline/core/internal';
import { createFieldReader } from '../fields';
import type { HoldOptions } from '../hold/options';
import { watchRequests } from '../hold/release';
import { resolveFieldNames, type FieldOptions } from '../layout';
import { listPrototypeChain } from '../prototype-chain';
import { HOLD_SYMBOLS, holdLines, restartWrite } from './hold';
import { FIELD_SYMBOLS, findPinoSymbols, findRootLogger, speedUpReads } from './internals';
import { openTargets, resolvePinoHold } from './levels';
import { createLineMaker } from './line';

// This form of the comment reaches the declaration file, where an app that has no pino needs it.
/** @ts-ignore */
type LoggerOptions<CustomLevels extends string> = import('pino').LoggerOptions<CustomLevels>;

/** Options that only pino-http or Fastify knows are passed on too. */
type PinoOptions<CustomLevels extends string> = (LoggerOptions<CustomLevels> & FieldOptions & HoldOptions) &
  ({} | Record<string, unknown>);

const BOUND = Symbol.for('throughline.pino.v1');
const PRIVATE_API = "pino's private API";
const FIELDS_LOSS =
  'log fields are added by a mixin, which is slower and lets a binding or a logged object repeat or replace them';
const HOLD_LOSS = 'no line is held';
const DEFAULT_NAMES = ['level', 'time', 'pid', 'hostname', 'msg', 'err'];

/** Whether a pino logger was made with pinoOptions(). Before its first line, only our mixin or hook shows that. */
export function hasPinoOptions(logger: object): boolean {
  if (BOUND in logger) return true;
  return listPrototypeChain<Record<symbol, { logMethod?: object } | undefined>>(logger)
    .flatMap((link) =>
      Object.getOwnPropertySymbols(link).flatMap((symbol) => [link[symbol], link[symbol]?.logMethod]),
    )
    .some((member) => typeof member === 'function' && BOUND in member);
}

const OPTIONS: Rule = {
  takes: "an object of pino's options (a logger or a stream is not one)",
  accepts: (value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value) && !('emit' in value),
};

/**
 * Takes pino's options, and returns them with the running code's fields added to each line.
 * Give the result to pino(), pino-http or Fastify.
 *
 * By default the ids are named `request_id`, `trace_id`, `span_id` and `trace_flags`, and no line is held.
 * With `hold`, its `level` is `debug` by default, and no request counts as slow.
 *
 * @example
 * ```ts
 * import pino from 'pino';
 * import { run } from 'throughline';
 * import { pinoOptions } from 'throughline/logger';
 *
 * const log = pino(pinoOptions({ level: 'info', hold: { level: 'debug', slow: 2000 } }));
 * run({ id: 'job-1' }, () => log.info('charged'));
 * ```
 */
export function pinoOptions<CustomLevels extends string = never>(
  options: PinoOptions<CustomLevels> = {},
): LoggerOptions<CustomLevels> {
  checkArgument('pinoOptions()', 'the argument', options, OPTIONS);
  const { fields, hold: holdOption, ...own } = options;
  const ids = resolveFieldNames('pinoOptions()', { fields });
  const hold = holdOption === undefined ? undefined : resolvePinoHold(holdOption, own);
  const ownLogMethod = own.hooks?.logMethod;
  if (own.mixin) checkArgument('pinoOptions()', 'the option "mixin"', own.mixin, FUNCTION);

  /** Set once pino's private API is found to have moved. The fields then come from the mixin. */
  let readFields: ReturnType<typeof createFieldReader> | undefined;
  /** Set once a logger holds lines. */
  let holding: Parameters<typeof restartWrite> | undefined;

  function bind(logger: object): void {
    if (readFields !== undefined) return;
    const symbols = findPinoSymbols(logger, FIELD_SYMBOLS);
    if (symbols === undefined) {
      readFields = createFieldReader(ids, DEFAULT_NAMES, String);
      return reportMoved(PRIVATE_API, hold === undefined ? FIELDS_LOSS : `${HOLD_LOSS}, and ${FIELDS_LOSS}`);
    }
    const root = findRootLogger(logger, symbols);
    const maker = createLineMaker(root, symbols, ids);
    root[symbols.asJson] = maker.asJson;
    if (root[symbols.mixin] === mixin) root[symbols.mixin] = own.mixin;
    if (hold !== undefined) {
      const holdSymbols = findPinoSymbols(logger, HOLD_SYMBOLS);
      if (holdSymbols === undefined) reportMoved(PRIVATE_API, HOLD_LOSS);
      else {
        holding = [root, { ...symbols, ...holdSymbols }];
        holdLines(...holding, maker, hold);
      }
    }
    root[BOUND] = true;
    speedUpReads(root);
  }

  // The logger is first seen at its first line. The mixin and the hook both bind it, so the user may replace either.
  const mixin: typeof own.mixin = (object, level, logger) => {
    // A mixin that wraps this one may not pass the logger on.
    if (logger && !(BOUND in logger)) {
      bind(logger);
      if (holding !== undefined) {
        restartWrite(...holding);
        return {};
      }
    }
    const mixed = own.mixin ? own.mixin(object, level, logger) : {};
    return readFields === undefined ? mixed : { ...mixed, ...readFields() };
  };
  const logMethod: typeof ownLogMethod = function (args, method, level) {
    if (!(BOUND in this)) bind(this);
    // A line that cannot be held is dropped here, before pino formats its message.
    if (hold !== undefined && !hold.passes(level, this.levelVal) && !(holding && storage.getStore())) return;
    if (ownLogMethod) ownLogMethod.call(this, args, method, level);
    else method.apply(this, args);
  };
  for (const ours of [mixin, logMethod]) Object.assign(ours, { [BOUND]: true });

  const bound = { ...own, mixin, hooks: { ...own.hooks, logMethod } };
  if (hold === undefined) return bound;
  watchRequests();
  const transport = own.transport && { transport: openTargets(own.transport, hold.level) };
  return { ...bound, ...transport, levelComparison: hold.passesOrIsHeld };
}
