import { createFieldReader } from '../fields';
import { findFreeName, resolveFieldNames } from '../layout';
import { markFlat } from '../pino/flat-object';
import { hasPinoOptions } from '../pino/options';
import { toPlainData } from '../plain-data';
import { escapeAboveAscii, escapeText } from '../escape';
import { escapeForAnyFormat, isBoundWinston } from '../winston/bind';
import { findLoggerStream, type LoggerStream, type WinstonLogger } from '../winston/streams';
import type { RequestSummary } from './line';

/** Writes summaries to one logger. If that logger does not add the usual fields, this does. */
export interface Writer {
  readonly levels: readonly string[];
  write(level: string, summary: RequestSummary, message: string): void;
}

export interface PinoLogger {
  readonly levels: { readonly values: Readonly<Record<string, number>> };
}

const RESERVED = ['level', 'time', 'timestamp', 'pid', 'hostname', 'msg', 'message', 'err'];
const readFields = createFieldReader(resolveFieldNames('logRequests()', undefined), RESERVED, escapeText);

/** For a logger that adds no fields. As in one that does, a field keeps its name and the summary's gets an underscore. */
function withLogFields(summary: RequestSummary): Record<string, unknown> {
  const line = readFields() ?? {};
  for (const [name, value] of Object.entries(summary))
    if (value !== undefined && value !== line[name])
      line[findFreeName(name, (other) => Object.hasOwn(line, other))] = value;
  return line;
}

function createPinoWriter(logger: PinoLogger): Writer {
  const methods = logger as unknown as Record<string, (object: object, message: string) => void>;
  const isBound = hasPinoOptions(logger);
  return {
    levels: Object.keys(logger.levels.values),
    write(level, summary, message) {
      let object: object = isBound ? summary : withLogFields(summary);
      if (summary.err !== undefined) {
        // pino's serializer prints the name of the constructor as `type`, or `name` if there is no constructor.
        const err = Object.assign(Object.create(null) as object, toPlainData(summary.err, escapeAboveAscii));
        object = { ...object, err };
      } else markFlat(object);
      methods[level]!(object, message);
    },
  };
}

function createWinstonWriter(logger: WinstonLogger, stream: LoggerStream): Writer {
  return {
    levels: Object.keys(stream.levels),
    write(level, summary, message) {
      const entry: Record<string, unknown> = { level, message };
      // Some formats print a member that is `undefined`.
      for (const [name, value] of Object.entries(isBoundWinston(stream) ? summary : withLogFields(summary)))
        if (value !== undefined)
          entry[name] = name === 'err' ? toPlainData(value, escapeForAnyFormat) : value;
      (logger as unknown as LoggerStream).log(entry);
    },
  };
}

/** Gives `undefined` for what is neither a pino nor a winston logger. */
export function createWriter(logger: unknown): Writer | undefined {
  const { values } = (logger as Partial<PinoLogger> | null | undefined)?.levels ?? {};
  if (typeof values === 'object') return createPinoWriter(logger as PinoLogger);
  const stream = findLoggerStream(logger as WinstonLogger);
  return stream && createWinstonWriter(logger as WinstonLogger, stream);
}
