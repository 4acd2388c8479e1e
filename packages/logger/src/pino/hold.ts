import { guard, readScope, storage, type Scope } from '@throughline/core/internal';
import type { HeldLine, Holder } from '../hold/buffer';
import { decideLine, holdLine, isUrgent, releaseLines } from '../hold/release';
import { copyText, takeSnapshot } from '../hold/snapshot';
import type { ByField, PinoLogger, PinoSymbols } from './internals';
import type { PinoHold } from './levels';
import type { LineMaker } from './line';

export const HOLD_SYMBOLS = ['hooks', 'stream', 'time', 'write'] as const;

type Symbols = PinoSymbols & PinoSymbols<(typeof HOLD_SYMBOLS)[number]>;
/** Takes the time, calls the mixin, makes the line with asJson, and gives it to the stream. */
type Write = (this: PinoLogger, object: unknown, message: unknown, level: number) => void;
type Mixin = (object: object, level: number, logger: PinoLogger) => object;

/** One log call, as pino hands it to asJson. */
interface Call {
  readonly object: object;
  readonly message: unknown;
  readonly level: number;
  readonly time: string;
}

function extend(logger: PinoLogger, members: PinoLogger): PinoLogger {
  return Object.assign(Object.create(logger) as PinoLogger, members);
}

/** Makes the logger and its children hold the lines that are below their level. */
export function holdLines(root: PinoLogger, symbols: Symbols, maker: LineMaker, hold: PinoHold): void {
  const write = root[symbols.write] as Write;
  const holder: Holder = {
    slow: hold.slow,
    log: (fields, message) => (root[symbols.write] as Write).call(root, fields, message, hold.lowest),
  };

  /** Gives a finished line to the stream through pino, which runs its hook and tells a multistream the level. */
  function send(logger: PinoLogger, { object, message, level, time }: Call, line: string): void {
    const stream = logger[symbols.stream] as { readonly writable?: boolean; sync?: boolean };
    // A write to a stream that has ended raises an error, which the app's own calls did not.
    if (stream.writable === false) return;
    const finished = { [symbols.time]: () => time, [symbols.mixin]: undefined, [symbols.asJson]: () => line };
    // At exit, pino.destination({ sync: false }) flushes its buffer ahead of a write that is still under way.
    const mustWait = stream.sync === false && isUrgent();
    if (mustWait) stream.sync = true;
    try {
      write.call(extend(logger, finished), object, message, level);
    } finally {
      if (mustWait) stream.sync = false;
    }
  }

  /** A serializer or formatter may read more than a copy has, or read the context, so it has to run at the call. */
  function canWait(logger: PinoLogger, { object, message }: Call): boolean {
    if (typeof message === 'object' || (logger[symbols.formatters] as { log?: unknown }).log) return false;
    const serializers = logger[symbols.serializers] as ByField<unknown>;
    for (const name in object) if (serializers[name] !== undefined) return false;
    return true;
  }

  // The next two are separate functions so that their closures do not keep the caller's object.
  function holdSerialised(
    scope: Scope,
    logger: PinoLogger,
    level: number,
    time: string,
    line: string,
  ): HeldLine {
    function writeLine(): void {
      const object = JSON.parse(line) as Record<string, unknown>;
      send(logger, { object, message: object[logger[symbols.messageKey] as string], level, time }, line);
    }
    return { scope, size: line.length, write: writeLine };
  }

  function holdCopied(scope: Scope, logger: PinoLogger, call: Call, fields: string, size: number): HeldLine {
    const bindings = logger[symbols.chindings];
    function writeLine(): void {
      const { object, message, level, time } = call;
      const asItWas = extend(logger, { [symbols.chindings]: bindings });
      send(logger, call, maker.makeHeld(asItWas, fields, object, message, level, time));
    }
    return { scope, size, write: writeLine };
  }

  function prepare(scope: Scope, logger: PinoLogger, call: Call): HeldLine {
    const { level, time } = call;
    const fields = maker.readFields(logger, scope, time);
    const copy = canWait(logger, call) ? takeSnapshot(call.object) : undefined;
    if (copy === undefined) {
      const line = maker.makeHeld(logger, fields, call.object, call.message, level, time);
      return holdSerialised(scope, logger, level, time, copyText(line));
    }
    const text = typeof call.message === 'string' ? copyText(call.message) : undefined;
    const size = copy.size + fields.length + (text?.length ?? 0);
    return holdCopied(
      scope,
      logger,
      { object: copy.value, message: text ?? call.message, level, time },
      fields,
      size,
    );
  }

  // pino's write() runs on this stand-in, which notes the call and writes nothing.
  let caller = root;
  let noted: Call | undefined;
  const mixin = root[symbols.mixin] as Mixin | undefined;
  const recorder = extend(root, {
    [symbols.mixin]: mixin && ((object: object, level: number) => mixin(object, level, caller)),
    [symbols.asJson](object: object, message: unknown, level: number, time: string) {
      noted = { object, message, level, time };
    },
    [symbols.hooks]: {},
    [symbols.stream]: { write() {} },
  });

  // Without `hold` this call would do nothing, so it must not throw now.
  const keep = guard((scope: Scope, logger: PinoLogger, object: unknown, message: unknown, level: number) => {
    caller = logger;
    write.call(recorder, object, message, level);
    const call = noted!;
    noted = undefined;
    caller = root;
    holdLine(holder, prepare(scope, logger, call));
  }, 'A log line could not be held.');

  root[symbols.write] = function (
    this: PinoLogger & { levelVal: number },
    object: unknown,
    message: unknown,
    level: number,
  ): void {
    if (hold.isError(level)) releaseLines(storage.getStore());
    if (hold.passes(level, this.levelVal)) return write.call(this, object, message, level);
    const scope = readScope();
    if (scope === undefined) return;
    const decision = decideLine(scope, holder);
    if (decision === 'write') write.call(this, object, message, level);
    else if (decision === 'hold') keep(scope, this, object, message, level);
  };
}

/**
 * For a call that is already in pino's own write() when holdLines() replaces it. That write() ends with nothing
 * written, and the call is made again through the new one.
 */
export function restartWrite(root: PinoLogger, symbols: Symbols): void {
  const { [symbols.asJson]: asJson, [symbols.stream]: stream } = root;
  root[symbols.asJson] = function (
    this: PinoLogger,
    object: object,
    message: unknown,
    level: number,
  ): string {
    root[symbols.asJson] = asJson;
    (root[symbols.write] as Write).call(this, object, message, level);
    // pino's write() reads the stream next, and only once.
    Object.defineProperty(root, symbols.stream, {
      get() {
        Object.defineProperty(root, symbols.stream, { value: stream, writable: true });
        return { write() {} };
      },
    });
    return '{}\n';
  };
}
