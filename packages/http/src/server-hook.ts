// The one place where we hear of every request to every server of node:http, node:https and node:http2.
import type { EventEmitter } from 'node:events';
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

interface HookState {
  hooks: readonly ServerHook[];
  undo: Array<() => void>;
  /** The request that an outer patch is passing on, so that an inner one lets it through. */
  dispatching: unknown;
}

const state = getSlot<HookState>('server-hook', 1, () => ({ hooks: [], undo: [], dispatching: undefined }));

function isRequest(req: Partial<NodeRequest> | undefined): req is NodeRequest {
  return typeof req?.url === 'string' && req.headers !== undefined && typeof req.emit === 'function';
}

function callHooks(
  hooks: readonly ServerHook[],
  index: number,
  args: unknown[],
  emit: () => boolean,
): boolean {
  const hook = hooks[index]!;
  const proceed = index === hooks.length - 1 ? emit : () => callHooks(hooks, index + 1, args, emit);
  if (args[0] !== 'upgrade') return hook.request(args[1] as NodeRequest, args[2] as NodeResponse, proceed);
  return hook.upgrade === undefined ? proceed() : hook.upgrade(args[1] as IncomingMessage, proceed);
}

function wrapEmit(emit: EventEmitter['emit']): EventEmitter['emit'] {
  return function (this: unknown, ...args: unknown[]): boolean {
    const [event, req, second] = args as [unknown, Partial<NodeRequest>?, Partial<EventEmitter>?];
    if (event === 'listening' && state.dispatching !== this)
      for (const hook of state.hooks) hook.listening?.();
    const isHooked =
      (event === 'request' ||
        event === 'checkContinue' ||
        event === 'checkExpectation' ||
        event === 'upgrade') &&
      state.dispatching !== req &&
      isRequest(req) &&
      typeof second?.emit === 'function';
    if (!isHooked && event !== 'listening') return Reflect.apply(emit, this, args);

    const outer = state.dispatching;
    state.dispatching = isHooked ? req : this;
    try {
      const proceed = (): boolean => Reflect.apply(emit, this, args);
      return isHooked ? callHooks(state.hooks, 0, args, proceed) : proceed();
    } finally {
      state.dispatching = outer;
    }
  };
}

function patchServers(): Array<() => void> {
  // Every HTTP server inherits from net.Server. An APM agent that has already patched a subclass calls the `emit`
  // that it found there, and so would go round ours.
  const patchedSubclasses = [process.getBuiltinModule('node:http'), process.getBuiltinModule('node:https')]
    .map(({ Server }) => Server.prototype as EventEmitter)
    .filter((prototype) => Object.hasOwn(prototype, 'emit'));
  const base: EventEmitter = process.getBuiltinModule('node:net').Server.prototype;
  return [base, ...patchedSubclasses].map((prototype) => patch(prototype, 'emit', wrapEmit));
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
