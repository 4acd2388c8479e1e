// What arrives on a connection that several requests write to is taken to answer the last of them.
// Node calls back in the context that opened the connection, or in none.
import { Socket } from 'node:net';
import { patch } from '@throughline/core/internal';
import type { CheckerState } from '../../state';
import type { WatchedCall } from '../../tracking/call';
import type { ContextRecord } from '../../tracking/context-record';
import type { ShadowContext } from '../../tracking/shadow';
import { checkOutput } from '../shared/outputs';
import { noteCaller } from './caller';
import { wasSent, type OutOfContextCall } from './misplaced';

interface Writers {
  last: ContextRecord;
  areSeveral: boolean;
}

export function watchConnections(state: CheckerState): () => void {
  const { shadow, running } = state;
  const writersBySocket = new WeakMap<object, Writers>();

  function noteWrite(socket: Socket, data: unknown): void {
    // A socket that a server accepted is one client's.
    if ((socket as { server?: unknown }).server) return;
    checkOutput(running.stack.at(-1), [data]);
    const { context, misplaced } = shadow.getStore() ?? {};
    const writer = misplaced?.stats === undefined ? context : misplaced.expected;
    if (writer === undefined) return;
    const writers = writersBySocket.get(socket) ?? { last: writer, areSeveral: false };
    writers.areSeveral ||= writers.last.family !== writer.family;
    writers.last = writer;
    writersBySocket.set(socket, writers);
  }

  const stops = [
    patch(
      Socket.prototype,
      'write',
      (original) =>
        function (this: Socket, ...args: unknown[]) {
          noteWrite(this, args[0]);
          return Reflect.apply(original, this, args);
        },
    ),
    patch(
      Socket.prototype,
      'push',
      (original) =>
        function (this: Socket, ...args) {
          const writers = args[0] === null ? undefined : writersBySocket.get(this);
          if (!writers?.areSeveral) return Reflect.apply(original, this, args);
          const next = { ...shadow.getStore(), misplaced: undefined, connection: writers.last };
          return shadow.run(next, Reflect.apply, original, this, args);
        },
    ),
  ];
  return () => stops.forEach((stop) => stop());
}

/** For a function that no request owns. A connection that was opened inside `detach()` is meant to have no context. */
export function judgeConnectionCall(
  call: WatchedCall,
  shadow: ShadowContext | undefined,
): OutOfContextCall | undefined {
  const { site, context: found, stats } = call;
  const expected = shadow?.connection;
  if (expected === undefined || shadow!.left !== undefined || wasSent(expected, shadow)) return undefined;
  // A closure's first call is most likely its own request's callback, not a shared listener. So is any function that it
  // calls.
  if (stats?.calls === 1 || call.state.running.stack.length > 0) return undefined;
  noteCaller(site, call.maker!);
  return { cause: 'connection', site, expected, found, reads: 0 };
}
