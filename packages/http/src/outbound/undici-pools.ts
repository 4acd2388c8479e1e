// A call that waits in a full undici pool is dispatched later, from the code of whichever call frees a connection.
// So the pool's queue notes who made each call, and the dispatch that follows runs in that context.
// A process may hold several copies of undici, each with its own classes.
import type { Socket } from 'node:net';
import { detach, findSymbol, patch, reportMoved, RUNTIME } from '@throughline/core/internal';
import { captureCaller, runAsCaller, type Caller } from './caller';
import type { ClientHooks } from './hooks';
import { registry } from './registry';

interface Dispatcher {
  dispatch(options: Pick<Dispatch, 'servername'>, handler: object): boolean;
  emit(event: string | symbol, ...args: unknown[]): boolean;
}

interface QueuedCall {
  opts: object;
}

interface Queue {
  push(call: QueuedCall): void;
  shift(): QueuedCall | null | undefined;
}

interface Wait {
  readonly caller: Caller;
  readonly since: number;
}

export interface Dispatch {
  /** Milliseconds that the call has spent in a queue. */
  readonly waited: number;
  /** The option of that name, which no header can set. */
  readonly servername?: unknown;
}

export interface PoolHooks extends Pick<ClientHooks, 'onEmitter'> {
  /** Finds pools that were made before the hooks: through the module cache, or a socket if undici is bundled. */
  findLoadedCopies(): void;
  findCopyBySocket(socket: Socket): void;
  /** Finds bundled pools that have calls under way. Their next call would start in another's context. */
  findBusyCopies(): void;
  /** What is known of the call that is now being dispatched, and is not on its request. Only the first to ask is told. */
  takeDispatch(): Dispatch;
}

const NO_DISPATCH: Dispatch = { waited: 0 };
const UNDICI_ENTRY = /[\\/]undici[^\\/]*[\\/]index\.js$/;

function readPrivate(owner: object, description: string): object | undefined {
  const symbol = findSymbol(owner, description);
  return symbol && (Reflect.get(owner, symbol) as object | undefined);
}

/** The prototype that undici's clients, pools and agents all get `dispatch` from. */
function findBasePrototype(dispatcher: object): Dispatcher | undefined {
  for (let link: object | null = dispatcher; link !== null; link = Object.getPrototypeOf(link))
    if (['dispatch', 'closed', 'destroyed'].every(Object.hasOwn.bind(undefined, link)))
      return link as Dispatcher;
  return undefined;
}

/** Adds the undo of each patch to `undo` as it is made. */
export function hookPools(undo: Array<() => void>): PoolHooks {
  const seen = new WeakSet<object>();
  /** By a call's entry while it is in a queue, and by its options after that. */
  const waits = new WeakMap<object, Wait>();
  let dispatching = NO_DISPATCH;

  function isFirstSight(prototype: object): boolean {
    return !seen.has(prototype) && Boolean(seen.add(prototype));
  }

  function patchQueue(queue: Queue): void {
    undo.push(
      patch(queue, 'push', (push) => {
        return function (this: Queue, call) {
          waits.set(call, { caller: captureCaller(), since: performance.now() - takeDispatch().waited });
          push.call(this, call);
        };
      }),
      patch(queue, 'shift', (shift) => {
        return function (this: Queue) {
          const call = shift.call(this);
          if (!call) return call;
          const wait = waits.get(call);
          // It was queued before this patch.
          if (wait === undefined) registry.hasLostCallers = true;
          // The caller may use one options object for many calls.
          if (call.opts)
            call.opts = Object.assign(Object.create(Object.getPrototypeOf(call.opts)), call.opts);
          else reportLostQueue();
          waits.set(call.opts ?? call, wait ?? { caller: detach(captureCaller), since: performance.now() });
          return call;
        };
      }),
    );
  }

  function findQueue(dispatcher: object): void {
    if (!isFirstSight(Object.getPrototypeOf(dispatcher) as object)) return;
    const queue = readPrivate(dispatcher, 'queue');
    // A client's queue is an array, of calls that have their headers already.
    if (Array.isArray(queue)) return;
    if (queue !== undefined && 'push' in queue && 'shift' in queue) {
      const prototype = Object.getPrototypeOf(queue) as Queue;
      if (isFirstSight(prototype)) patchQueue(prototype);
    } else if (dispatcher.constructor.name.endsWith('Pool')) reportLostQueue();
  }

  function patchDispatchers(dispatcher: object): void {
    const base = findBasePrototype(dispatcher);
    if (base === undefined || !isFirstSight(base)) return;
    undo.push(
      patch(base, 'dispatch', (dispatch) => {
        return function (this: Dispatcher, ...args) {
          findQueue(this);
          const wait = waits.get(args[0]);
          const waited = wait ? performance.now() - wait.since : dispatching.waited;
          dispatching = { waited, servername: args[0]?.servername };
          try {
            return wait ? runAsCaller(wait.caller, dispatch, this, args) : dispatch.apply(this, args);
          } finally {
            dispatching = NO_DISPATCH;
          }
        };
      }),
      // A pool goes on at a client's "drain". If its queue was not found, no context is better than another call's.
      patch(base, 'emit', (emit) => {
        return function (this: Dispatcher, ...args) {
          findQueue(this);
          return args[0] === 'drain' ? detach(() => emit.apply(this, args)) : emit.apply(this, args);
        };
      }),
    );
  }

  function findCopyBySocket(socket: Socket): void {
    const client = readPrivate(socket, 'client');
    if (client) patchDispatchers(client);
  }

  function takeDispatch(): Dispatch {
    const taken = dispatching;
    dispatching = NO_DISPATCH;
    return taken;
  }

  return {
    takeDispatch,
    onEmitter(emitter) {
      if ('dispatch' in emitter) patchDispatchers(emitter);
    },
    findLoadedCopies() {
      const { cache } = process.getBuiltinModule('node:module').createRequire(process.execPath);
      for (const file of Object.keys(cache).filter((name) => UNDICI_ENTRY.test(name))) {
        const { Pool } = Object(cache[file]?.exports) as { Pool?: new (origin: string) => object };
        if (typeof Pool !== 'function' || findBasePrototype(Object(Pool.prototype)) === undefined) continue;
        // It is made only to reach the classes, and opens no connection.
        const pool = new Pool('http://localhost');
        patchDispatchers(pool);
        findQueue(pool);
      }
    },
    findCopyBySocket,
    findBusyCopies() {
      const handles = (process as { _getActiveHandles?(): unknown[] })._getActiveHandles?.();
      if (handles === undefined && RUNTIME === 'node')
        reportMoved(
          'process._getActiveHandles',
          "a bundled undici's pool that is busy now may send one call under the id of the call before it",
        );
      for (const handle of handles ?? []) findCopyBySocket(Object(handle) as Socket);
    },
  };
}

function reportLostQueue(): void {
  registry.hasLostCallers = true;
  reportMoved("The queue of undici's pools", 'a call that waits in a full pool may get no headers');
}
