// The operations of clients whose public methods have to be wrapped. pg has no diagnostics channel, and a subscriber
// to that of ioredis or mysql2 makes it swallow unhandled errors.
import { EventEmitter } from 'node:events';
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
    return typeof text === 'string' ? start(() => sqlLabel(text, 'postgresql'), api) : undefined;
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

function mysqlWrappers(start: StartOperation): Record<'pool' | 'connection', Wrappers> {
  /** `pool.query()` returns a command, and hands that to a connection once it has one. */
  const pooled = new WeakMap<object, OpenOperation | undefined>();

  function follow(api: string): Wrappers[string] {
    return (send) =>
      function (...args) {
        const query = Object(args[0]) as { sql?: unknown };
        if (pooled.has(query)) {
          pooled.get(query)?.connected();
          return Reflect.apply(send, this, args);
        }
        const { sql = args[0] } = query;
        const operation = typeof sql === 'string' ? start(() => sqlLabel(sql, 'mysql'), api) : undefined;
        const command = Reflect.apply(send, this, args);
        if (!(command instanceof EventEmitter)) return command;
        pooled.set(command, operation);
        return operation === undefined ? command : command.once('end', operation.end);
      };
  }

  return {
    pool: { query: follow('mysql2.query') },
    connection: { query: follow('mysql2.query'), execute: follow('mysql2.execute') },
  };
}

/** The path within the last `node_modules`. */
const CLIENT_FILE = /^.*[\\/]node_modules[\\/]((?:pg|pg-pool|ioredis|mysql2)[\\/].*)\.js$/;

export interface ClientFollower {
  /** Wraps the clients that have been loaded since the last call. It loads none. */
  wrapLoaded(): void;
  stop(): void;
}

export function followClients(start: StartOperation): ClientFollower {
  const { cache } = createRequire(process.execPath);
  const [pg, mysql] = [pgWrappers(start), mysqlWrappers(start)];
  const wrappersByFile = new Map<string | undefined, Wrappers>([
    ['pg-pool/index', pg.pool],
    ['pg/lib/client', pg.client],
    ['ioredis/built/Redis', ioredisWrappers(start)],
    ['mysql2/lib/pool', mysql.pool],
    ['mysql2/lib/connection', mysql.connection],
    // Later releases of mysql2 have the methods in base classes.
    ['mysql2/lib/base/pool', mysql.pool],
    ['mysql2/lib/base/connection', mysql.connection],
  ]);
  const wrapped = new Map<string, Array<() => void>>();

  return {
    wrapLoaded(): void {
      for (const file of Object.keys(cache)) {
        const wrappers = wrappersByFile.get(CLIENT_FILE.exec(file)?.[1]!.replaceAll('\\', '/'));
        if (wrappers === undefined || wrapped.has(file) || !cache[file]?.loaded) continue;
        const { exports } = cache[file];
        const methods: Record<string, Method> = Object((exports.default ?? exports).prototype);
        const present = Object.entries(wrappers).filter(
          ([name]) => Object.hasOwn(methods, name) && typeof methods[name] === 'function',
        );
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
