import { checkArgument, patch, reportOnce, type Rule } from '@throughline/core/internal';
import { escapeText } from '../escape';
import { createFieldReader, type LogFields } from '../fields';
import { resolveFieldNames, type FieldOptions } from '../layout';
import { isEntry } from './copy';
import { withFields } from './entry';
import { rememberScope, runLateWorkInScope } from './late-work';
import { findLoggerStream, type LoggerStream, type WinstonLogger } from './streams';

const READER = Symbol.for('throughline.winston.v1');
const RESERVED = ['level', 'message', 'timestamp', 'stack', 'splat'];

type BoundStream = LoggerStream & { [READER]?: () => LogFields | undefined };

const LOGGER: Rule = {
  takes: 'a logger made by winston.createLogger()',
  accepts: (value) => findLoggerStream(value as WinstonLogger) !== undefined,
};

/**
 * The format is not known. A printf format must get the string escaped; a JSON format escapes it itself, except for
 * the characters above ASCII. So the rare string that needs escaping becomes a String object with a form for each.
 */
function escapeForAnyFormat(text: string): unknown {
  const safe = escapeText(text);
  if (safe === text) return text;
  return Object.defineProperty(new String(safe), 'toJSON', {
    value: () => text.replace(/[^\0-~]+/g, escapeText),
  });
}

/** write() runs at the log call. Formats may run later, in another request's context. */
function addFieldsOnWrite(stream: BoundStream): void {
  patch(
    stream,
    'write',
    (write) =>
      function (this: unknown, given, ...rest) {
        let entry = given;
        try {
          const fields = stream[READER]?.();
          if (fields !== undefined && isEntry(given)) rememberScope((entry = withFields(given, fields)));
        } catch (error) {
          reportOnce('A winston entry could not be copied, so it is logged without its request.', error);
        }
        return write.call(this, entry, ...rest);
      },
  );
}

/**
 * Adds the running code's fields to each entry of a winston logger, its parent and its children. Returns the logger.
 *
 * By default the ids are named `request_id`, `trace_id`, `span_id` and `trace_flags`.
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
export function bindWinston<Logger extends WinstonLogger>(logger: Logger, options?: FieldOptions): Logger {
  checkArgument('bindWinston()', 'the first argument', logger, LOGGER);
  const ids = resolveFieldNames('bindWinston()', options);
  const stream: BoundStream = findLoggerStream(logger)!;
  const isBound = READER in stream;
  if (!isBound) {
    addFieldsOnWrite(stream);
    runLateWorkInScope(stream);
  }
  if (!isBound || options?.fields !== undefined)
    stream[READER] = createFieldReader(ids, RESERVED, escapeForAnyFormat);
  return logger;
}
