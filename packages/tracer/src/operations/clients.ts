// The operations of clients whose public methods have to be wrapped. pg has no diagnostics channel, and a subscriber
// to that of ioredis makes it swallow unhandled rejections.
import { createRequire } from 'node:module';
import { patch } from '@throughline/core/internal';
import { commandLabel, sqlLabel } from './labels';
import type { OpenOperation, StartOperation } from './operation';

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Wrappers = Record<string, (original: Method) => Method>;

function endingFirst(operation: OpenOperation, callback: Function): Method {
  return function (...results) {
    operation.end();
    return Reflect.apply(callback, this, results);
  };
}

function pgWrappers(start: StartOperation): Record<'pool' | 'client', Wrappers> {
  /** Set while `pool.query()` calls `connect()`, and again while it hands its query to a client. */
  let pooled: { readonly operation: OpenOperation | undefined } | undefined;

  function whilePooled(value: typeof pooled, fn: Function, self: unknown, args: unknown[]): unknown {
    const outer = pooled;
    pooled = value;
    try {
      return Reflect.apply(fn, self, args);
    } finally {
      pooled = outer;
    }
  }

  function startQuery(query: unknown, api: string): OpenOperation | undefined {
    const { text = query } = Object(query) as { text?: unknown };
    return typeof text === 'string' ? start(() => sqlLabel(text, true), api) : undefined;
  }

  return {
    pool: {
      query: (query) =>
        function (...args) {
          return whilePooled({ operation: startQuery(args[0], 'pg-pool.query') }, query, this, args);
        },
      connect: (connect) =>
        function (...args) {
          const [callback] = args;
          const query = pooled;
          if (query === undefined || typeof callback !== 'function')
            return Reflect.apply(connect, this, args);
          // The pool calls this in the context of whichever request gave the connection back.
          function onConnection(this: unknown, error: unknown, ...rest: unknown[]): unknown {
            query!.operation?.connected();
            if (error) query!.operation?.end();
            return whilePooled(error ? undefined : query, callback as Function, this, [error, ...rest]);
          }
          return whilePooled(undefined, connect, this, [onConnection]);
        },
    },
    client: {
      query: (query) =>
        function (...args) {
          const operation = pooled === undefined ? startQuery(args[0], 'pg.query') : pooled.operation;
          const callback = args.at(-1);
          if (operation !== undefined && typeof callback === 'function')
            args[args.length - 1] = endingFirst(operation, callback);
          return whilePooled(undefined, query, this, args);
        },
    },
  };
}

function ioredisWrappers(start: StartOperation): Wrappers {
  /** A command that waited for a connection is sent a second time. */
  const seen = new WeakSet<object>();
  return {
    sendCommand: (send) =>
      function (...args) {
        const command = Object(args[0]) as { name?: unknown; resolve?: Method };
        const label = (): string => commandLabel('redis', String(command.name));
        const operation = seen.has(command) ? undefined : start(label, 'ioredis.sendCommand');
        seen.add(command);
        if (operation !== undefined && command.resolve !== undefined)
          command.resolve = endingFirst(operation, command.resolve);
        return Reflect.apply(send, this, args);
      },
  };
}

const CLIENT_FILE =
  /[\\/]node_modules[\\/](?:(pg-pool)[\\/]index|(pg)[\\/]lib[\\/]client|ioredis[\\/]built[\\/]Redis)\.js$/;

export interface ClientFollower {
  /** Wraps the clients that have been loaded since the last call. It loads none. */
  wrapLoaded(): void;
  stop(): void;
}

export function followClients(start: StartOperation): ClientFollower {
  const { cache } = createRequire(process.execPath);
  const { pool, client } = pgWrappers(start);
  const ioredis = ioredisWrappers(start);
  const wrapped = new Map<string, Array<() => void>>();

  return {
    wrapLoaded(): void {
      for (const file of Object.keys(cache)) {
        const [isKnown, isPool, isClient] = CLIENT_FILE.exec(file) ?? [];
        if (!isKnown || wrapped.has(file) || !cache[file]?.loaded) continue;
        const { exports } = cache[file];
        const methods: Record<string, Method> = Object((exports.default ?? exports).prototype);
        const wrappers = Object.entries(isPool ? pool : isClient ? client : ioredis);
        const present = wrappers.filter(([name]) => typeof methods[name] === 'function');
        wrapped.set(
          file,
          present.map(([name, wrap]) => patch(methods, name, wrap)),
        );
      }
    },
    stop(): void {
      for (const undo of [...wrapped.values()].flat()) undo();
    },
  };
}
