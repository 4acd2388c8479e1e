import {
  ANYTHING,
  checkArgument,
  checkOptions,
  patch,
  reportOnce,
  type Rule,
} from '@throughline/core/internal';
import { escapeAboveAscii, escapeText } from '../escape';
import { createFieldReader, type LogFields } from '../fields';
import { resolveHold, type HoldOptions } from '../hold/options';
import { resolveFieldNames, type FieldOptions } from '../layout';
import { isEntry } from './copy';
import { withFields } from './entry';
import { createHoldEntry, prepareStreams, type HoldEntry } from './hold';
import { rememberScope, runLateWorkInScope } from './late-work';
import { findLoggerStream, type LoggerStream, type WinstonLogger } from './streams';

const BINDING = Symbol.for('throughline.winston.v2');
const RESERVED = ['level', 'message', 'timestamp', 'stack', 'splat'];

/** Kept on the logger, so that a later call or another copy of the package finds it. */
interface Binding {
  readFields: () => LogFields | undefined;
  holdEntry: HoldEntry | undefined;
  /** The logger's own write(), which adds no fields. */
  readonly write: (entry: unknown, ...rest: unknown[]) => boolean;
}

type BoundStream = LoggerStream & { [BINDING]?: Binding };

export function isBoundWinston(stream: LoggerStream): boolean {
  return BINDING in stream;
}

const LOGGER: Rule = {
  takes: 'a logger made by winston.createLogger()',
  accepts: (value) => findLoggerStream(value as WinstonLogger) !== undefined,
};

/**
 * The format is not known. A printf format must get the string escaped; a JSON format escapes it itself, except for
 * the characters above ASCII. So the rare string that needs escaping becomes a String object with a form for each.
 */
export function escapeForAnyFormat(text: string): unknown {
  const safe = escapeText(text);
  if (safe === text) return text;
  return Object.defineProperty(new String(safe), 'toJSON', {
    value: () => escapeAboveAscii(text),
  });
}

/** write() runs at the log call. Formats may run later, in another request's context. */
function bindStream(stream: LoggerStream, readFields: Binding['readFields']): Binding {
  const binding: Binding = { readFields, holdEntry: undefined, write: stream.write.bind(stream) };
  patch(
    stream,
    'write',
    (write) =>
      function (this: unknown, given, ...rest) {
        let entry = given;
        try {
          const fields = binding.readFields();
          if (fields !== undefined && isEntry(given)) {
            if (binding.holdEntry?.(given, fields) === false) return true;
            rememberScope((entry = withFields(given, fields)));
          }
        } catch (error) {
          reportOnce('A winston entry could not be copied, so it is logged without its request.', error);
        }
        return write.call(this, entry, ...rest);
      },
  );
  return binding;
}

/**
 * Adds the running code's fields to each entry of a winston logger, its parent and its children. Returns the logger.
 *
 * By default the ids are named `request_id`, `trace_id`, `span_id` and `trace_flags`, and no line is held.
 * With `hold`, its `level` is `debug` by default, and no request counts as slow.
 *
 * @example
 * ```ts
 * import winston from 'winston';
 * import { run } from 'throughline';
 * import { bindWinston } from 'throughline/logger';
 *
 * const log = bindWinston(winston.createLogger({ transports: [new winston.transports.Console()] }));
 * run({ id: 'job-1' }, () => log.info('charged'));
 * ```
 */
export function bindWinston<Logger extends WinstonLogger>(
  logger: Logger,
  options?: FieldOptions & HoldOptions,
): Logger {
  checkArgument('bindWinston()', 'the first argument', logger, LOGGER);
  const stream: BoundStream = findLoggerStream(logger)!;
  const { fields, hold } = checkOptions('bindWinston()', options, { fields: ANYTHING, hold: ANYTHING });
  const readFields = createFieldReader(
    resolveFieldNames('bindWinston()', { fields }),
    RESERVED,
    escapeForAnyFormat,
  );
  const settings = hold === undefined ? undefined : resolveHold('bindWinston()', hold, stream.levels);

  if (stream[BINDING] === undefined) runLateWorkInScope(stream);
  const binding = (stream[BINDING] ??= bindStream(stream, readFields));
  if (fields !== undefined) binding.readFields = readFields;
  if (settings !== undefined) {
    if (binding.holdEntry === undefined) prepareStreams(stream);
    binding.holdEntry = createHoldEntry(stream, binding.write, settings);
  }
  return logger;
}
