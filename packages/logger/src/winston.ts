import { checkArgument, reportOnce, type Rule } from '@throughline/core/internal';
import { escaped } from './escape';
import { fieldReader, type LogFields } from './fields';
import { fieldNames, type FieldOptions } from './layout';
import { isInfo, stamped } from './winston-info';
import { confineLateWork, noteScope, type WinstonStream } from './winston-late';

const READER = Symbol.for('throughline.winston.v1');
const RESERVED = ['level', 'message', 'timestamp', 'stack', 'splat'];

interface WinstonLogger {
  child(meta: object): object;
}

interface RootLogger extends WinstonStream {
  write(info: unknown, ...rest: unknown[]): boolean;
  [READER]?: () => LogFields | undefined;
}

/** The stream that a logger and all its children write to: each child inherits from its parent. */
function rootOf(logger: Partial<WinstonLogger> | null | undefined): RootLogger | undefined {
  let link: object | null = typeof logger?.child === 'function' ? (logger.child({}) ?? null) : null;
  while (link !== null && !Object.hasOwn(link, 'levels')) link = Object.getPrototypeOf(link) as object | null;
  return link !== null && 'write' in link ? (link as RootLogger) : undefined;
}

const LOGGER: Rule = {
  takes: 'a logger made by winston.createLogger()',
  accepts: (value) => rootOf(value as WinstonLogger) !== undefined,
};

/**
 * We cannot know the format. A printf format must get the string escaped; a JSON format escapes it itself, all but
 * the characters above ASCII. So the rare string that needs escaping becomes a String object with a form for each.
 */
function forAnyFormat(text: string): unknown {
  const safe = escaped(text);
  if (safe === text) return text;
  return Object.defineProperty(new String(safe), 'toJSON', {
    value: () => text.replace(/[^\0-~]+/g, escaped),
  });
}

function stampWrites(root: RootLogger): void {
  const { write } = root;
  // Formats may run later, in another request's context. This runs at the log call.
  root.write = function (info, ...rest) {
    let entry = info;
    try {
      const fields = root[READER]?.();
      if (fields !== undefined && isInfo(info)) noteScope((entry = stamped(info, fields)));
    } catch (error) {
      reportOnce('A winston entry could not be copied, so it is logged without its request.', error);
    }
    return write.call(this, entry, ...rest);
  };
}

/** Adds the running code's fields to each entry of a winston logger, its parent and its children. Returns the logger. */
export function bindWinston<Logger extends WinstonLogger>(logger: Logger, options?: FieldOptions): Logger {
  checkArgument('bindWinston()', 'the first argument', logger, LOGGER);
  const ids = fieldNames('bindWinston()', options);
  const root = rootOf(logger)!;
  const isBound = READER in root;
  if (!isBound) {
    stampWrites(root);
    confineLateWork(root);
  }
  if (!isBound || options?.fields !== undefined) root[READER] = fieldReader(ids, RESERVED, forAnyFormat);
  return logger;
}
