// A winston logger is a stream that is piped to its transports. Its children pass their entries to its write().
import { patch } from '@throughline/core/internal';
import { listPrototypeChain } from '../prototype-chain';
import type { Entry } from './copy';

export interface Format {
  readonly options?: unknown;
  transform(entry: Entry, options: unknown): Entry | false;
}

export interface Transport {
  readonly level?: string;
  readonly silent?: boolean;
  readonly format?: Format;
  /** Missing on the wrapper around a transport that was written for winston 2. */
  log?(entry: Entry, done: (error?: unknown) => void): void;
  _write?(entry: Entry, encoding: unknown, done: (error?: unknown) => void): void;
  _writev?(batch: Array<{ chunk: Entry }>, done: (error?: unknown) => void): void;
}

export interface LoggerStream {
  readonly transports: readonly Transport[];
  readonly level: string;
  /** A lower number is more severe. */
  readonly levels: Readonly<Record<string, number>>;
  readonly silent?: boolean;
  readonly writable: boolean;
  readonly format: Format;
  log(entry: object): unknown;
  push(entry: Entry): boolean;
  write(entry: unknown, ...rest: unknown[]): boolean;
  pipe(transport: Transport, ...rest: unknown[]): unknown;
  _transform?(entry: Entry, encoding: unknown, done: () => void): void;
}

export interface WinstonLogger {
  child(meta: object): object;
}

/** The logger that createLogger() returned, given it, one of its children, or the `winston` module. */
export function findLoggerStream(
  logger: Partial<WinstonLogger> | null | undefined,
): LoggerStream | undefined {
  if (typeof logger?.child !== 'function') return undefined;
  // The module forwards its calls to a default logger, which only a child reveals.
  const member = 'write' in logger ? logger : (logger.child({}) ?? {});
  return listPrototypeChain<LoggerStream>(member).find(
    (link) => Object.hasOwn(link, 'levels') && 'write' in link,
  );
}

/** Calls `prepare` for each transport that the logger has, and for each that is added later. Once each. */
export function forEachTransport(logger: LoggerStream, prepare: (transport: Transport) => void): void {
  const prepared = new WeakSet<Transport>();
  function prepareOnce(transport: Transport): void {
    if (!prepared.has(transport)) prepare(transport);
    prepared.add(transport);
  }
  logger.transports.forEach(prepareOnce);
  patch(
    logger,
    'pipe',
    (pipe) =>
      function (this: LoggerStream, transport, ...rest) {
        prepareOnce(transport);
        return pipe.call(this, transport, ...rest);
      },
  );
}
