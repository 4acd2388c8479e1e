import { inspect, types } from 'node:util';
import type { LoggerService } from '@nestjs/common';
import { checkArgument, type Rule } from '@throughline/core/internal';

type Level = 'trace' | 'debug' | 'info' | 'warn' | 'error' | 'fatal';
type Pino = Record<Level, (fields: object, message?: string) => void>;

const PINO: Rule = {
  takes: 'a pino logger, such as pino(pinoOptions())',
  accepts: (value) => ['trace', 'info', 'fatal'].every((level) => typeof Object(value)[level] === 'function'),
};
const STACK = /\n\s+at .+:\d+:\d+/;

const isStack = (value: unknown): boolean => typeof value === 'string' && STACK.test(value);

function isPlainObject(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Nest's arguments are a message, anything else, a stack, and last the name of the class that logs. */
function toPinoArguments(given: unknown[]): [fields: object, message: string | undefined] {
  const hasContext = given.length > 1 && typeof given.at(-1) === 'string' && !isStack(given.at(-1));
  const fields: Record<string, unknown> = hasContext ? { context: given.pop() } : {};
  const others: unknown[] = [];
  let message: string | undefined;
  for (const [at, value] of given.entries()) {
    if (value === undefined) continue;
    if (at > 0 && isStack(value) && fields.stack === undefined) fields.stack = value;
    else if (message === undefined && typeof value === 'string') message = value;
    else if (at === 0 && typeof value !== 'object') message = inspect(value);
    else if (types.isNativeError(value) && fields.err === undefined) fields.err = value;
    else if (isPlainObject(value) && !Object.keys(value).some((name) => Object.hasOwn(fields, name)))
      Object.assign(fields, value);
    // pino would write any further error as `{}`.
    else others.push(types.isNativeError(value) ? value.stack : value);
  }
  if (others.length > 0) fields.args = others;
  return [fields, message];
}

/**
 * A logger for Nest that writes through pino, so that Nest's own lines and those of `new Logger()` carry the request.
 * Nest's `log` is pino's `info`, and its `verbose` is `trace`. pino's level decides what is written.
 *
 * @example
 * ```ts
 * import { Logger } from '@nestjs/common';
 * import { pino } from 'pino';
 * import { run } from 'throughline';
 * import { pinoOptions } from 'throughline/logger';
 * import { nestLogger } from 'throughline/nest';
 *
 * // In an application: NestFactory.create(AppModule, { logger })
 * const logger = nestLogger(pino(pinoOptions()));
 * Logger.overrideLogger(logger);
 * run({ id: 'r1' }, () => new Logger('Orders').warn('low stock', { left: 2 }));
 * ```
 */
export function nestLogger(pino: Pino): LoggerService {
  checkArgument('nestLogger()', 'the argument', pino, PINO);
  const at =
    (level: Level) =>
    (message: unknown, ...rest: unknown[]): void => {
      // Nest calls a function for its message, and names a class.
      const isClass = typeof message === 'function' && String(message).startsWith('class');
      const first: unknown = typeof message === 'function' ? (isClass ? message.name : message()) : message;
      pino[level](...toPinoArguments([first, ...rest]));
    };
  return {
    verbose: at('trace'),
    debug: at('debug'),
    log: at('info'),
    warn: at('warn'),
    error: at('error'),
    fatal: at('fatal'),
  };
}
