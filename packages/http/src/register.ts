import type { IncomingMessage } from 'node:http';
import { getSlot } from '@throughline/core/internal';
import { getExchange } from './events';
import type { NodeRequest, NodeResponse } from './node-types';
import { setServerOptions } from './option-conflicts';
import { checkRequestOptions, type RequestContextOptions } from './options';
import { compilePolicy, type Policy } from './policy';
import { serve } from './serve';
import { hookServers } from './server-hook';

type SpanFollows = (req: NodeRequest) => boolean;

interface Registration {
  policy?: Policy<NodeRequest>;
  spanFollows?: SpanFollows;
  unhook?: () => void;
}

const state = getSlot<Registration>('register', 1, () => ({}));

/** Calls `proceed` in the request's context, which starts here unless it has one or `registerServers()` is off. */
export function serveRegistered<Result>(req: NodeRequest, res: NodeResponse, proceed: () => Result): Result {
  const earlier = getExchange(req);
  if (earlier !== undefined) return earlier.isOutOfContext() ? earlier.resume(proceed) : proceed();
  if (state.policy === undefined) return proceed();
  return serve(state.policy, { request: req, req, res, spanFollows: state.spanFollows?.(req) }, proceed);
}

function upgrade(req: IncomingMessage, proceed: () => boolean): boolean {
  const { ServerResponse } = process.getBuiltinModule('node:http');
  return serveRegistered(req, new ServerResponse(req), proceed);
}

/**
 * Gives a context to each request of every HTTP server in the process, those that already listen too. A second call
 * replaces the options, if it has any. `caller` is the name that errors give. `spanFollows` says whether a framework
 * is about to start its own server span for a request.
 */
export function registerServers(
  caller: string,
  options?: RequestContextOptions<NodeRequest>,
  spanFollows?: SpanFollows,
): void {
  if (state.policy === undefined || options !== undefined) {
    const settings = checkRequestOptions(caller, options);
    setServerOptions({ caller, settings });
    state.policy = compilePolicy(settings);
  }
  state.spanFollows = spanFollows ?? state.spanFollows;
  state.unhook ??= hookServers({ request: serveRegistered, upgrade });
}

/** Undoes `registerServers()`. Requests that are open keep their contexts. */
export function unregisterServers(): void {
  state.unhook?.();
  state.policy = state.spanFollows = state.unhook = undefined;
  setServerOptions(undefined);
}
