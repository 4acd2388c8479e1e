// The one place where we hear of every request to every server of node:http, node:https and node:http2.
import { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { getSlot, patch } from '@throughline/core/internal';
import type { NodeRequest, NodeResponse } from './node-types';

/** `proceed` calls the server's listeners. Call it exactly once, synchronously, and return its result. */
export interface ServerHook {
  /** A `request`, `checkContinue` or `checkExpectation` event. A program may emit a second one for the same `req`. */
  request(req: NodeRequest, res: NodeResponse, proceed: () => boolean): boolean;
  upgrade?(req: IncomingMessage, proceed: () => boolean): boolean;
  listening?(): void;
}

type Emit = EventEmitter['emit'];

interface HookState {
  hooks: readonly ServerHook[];
  undo: Array<() => void>;
  /** The request, or the listening server, that an outer patch is passing on, so that an inner one lets it through. */
  dispatching: unknown;
}

const state = getSlot<HookState>('server-hook', 1, () => ({ hooks: [], undo: [], dispatching: undefined }));

function callHooks(
  hooks: readonly ServerHook[],
  index: number,
  args: unknown[],
  emit: () => boolean,
): boolean {
  const hook = hooks[index];
  if (hook === undefined) return emit();
  const proceed = index === hooks.length - 1 ? emit : () => callHooks(hooks, index + 1, args, emit);
  if (args[0] !== 'upgrade') return hook.request(args[1] as NodeRequest, args[2] as NodeResponse, proceed);
  return hook.upgrade === undefined ? proceed() : hook.upgrade(args[1] as IncomingMessage, proceed);
}

/** Calls the hooks around `emit`. */
function emitInHooks(server: EventEmitter, emit: Emit, args: unknown[]): boolean {
  return callHooks(state.hooks, 0, args, () => Reflect.apply(emit, server, args));
}

/**
 * Calls the hooks inside an APM agent's `emit`, so that they find its span, as they do when the agent comes after us.
 * For the length of that call, one listener stands in for the server's own.
 */
function emitAroundHooks(server: EventEmitter, emit: Emit, args: unknown[]): boolean {
  const event = args[0] as string;
  const listeners = server.rawListeners(event) as Array<() => void>;
  if (listeners.length === 0) return Reflect.apply(emit, server, args);
  function restore(): void {
    server.off(event, standIn);
    for (const listener of listeners.splice(0).reverse()) server.prependListener(event, listener);
  }
  function standIn(...rest: unknown[]): void {
    restore();
    emitInHooks(server, EventEmitter.prototype.emit, [event, ...rest]);
  }
  server.removeAllListeners(event).on(event, standIn);
  try {
    return Reflect.apply(emit, server, args);
  } finally {
    restore();
  }
}

function isRequestEvent([event, req, second]: unknown[]): boolean {
  if (event !== 'request' && event !== 'checkContinue' && event !== 'checkExpectation' && event !== 'upgrade')
    return false;
  // A program may emit an event of its own under one of these names.
  const { url, headers } = (req ?? {}) as Partial<NodeRequest>;
  return (
    typeof url === 'string' &&
    headers !== undefined &&
    typeof (second as Partial<EventEmitter>)?.emit === 'function'
  );
}

function announceListening(server: EventEmitter, emit: Emit, args: unknown[]): boolean {
  for (const hook of state.hooks) hook.listening?.();
  return Reflect.apply(emit, server, args);
}

function patchEmit(prototype: EventEmitter, emitRequest: typeof emitInHooks): () => void {
  return patch(prototype, 'emit', (emit) => {
    return function (this: EventEmitter, ...args: unknown[]): boolean {
      const subject = args[0] === 'listening' ? this : isRequestEvent(args) ? args[1] : undefined;
      const outer = state.dispatching;
      if (subject === undefined || subject === outer) return Reflect.apply(emit, this, args);
      state.dispatching = subject;
      try {
        return (subject === this ? announceListening : emitRequest)(this, emit, args);
      } finally {
        state.dispatching = outer;
      }
    };
  });
}

function patchServers(): Array<() => void> {
  // Every HTTP server inherits from net.Server. An agent that has already patched a subclass calls the `emit` that it
  // found there, and so would go round ours.
  const patchedByAgent = [process.getBuiltinModule('node:http'), process.getBuiltinModule('node:https')]
    .map(({ Server }) => Server.prototype)
    .filter((prototype) => Object.hasOwn(prototype, 'emit'));
  return [
    patchEmit(process.getBuiltinModule('node:net').Server.prototype, emitInHooks),
    ...patchedByAgent.map((prototype) => patchEmit(prototype, emitAroundHooks)),
  ];
}

/**
 * Calls `hook` around each request, on servers that already listen too. The hook that is added first is the outermost.
 * By itself this changes nothing that the program sees. Returns the function that removes the hook.
 */
export function hookServers(hook: ServerHook): () => void {
  if (state.hooks.length === 0) state.undo = patchServers();
  state.hooks = [...state.hooks, hook];
  return () => {
    state.hooks = state.hooks.filter((each) => each !== hook);
    if (state.hooks.length === 0) for (const undo of state.undo.splice(0)) undo();
  };
}
