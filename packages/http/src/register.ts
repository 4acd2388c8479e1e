import type { IncomingMessage } from 'node:http';
import { getSlot } from '@throughline/core/internal';
import { getExchange } from './events';
import type { NodeRequest, NodeResponse } from './node-types';
import { setServerOptions } from './option-conflicts';
import { checkRequestOptions, type RequestContextOptions } from './options';
import { compilePolicy, type Policy } from './policy';
import { serve } from './serve';
import { hookServers } from './server-hook';

const state = getSlot<{ policy?: Policy<NodeRequest>; unhook?: () => void }>('register', 1, () => ({}));

function request(req: NodeRequest, res: NodeResponse, proceed: () => boolean): boolean {
  const earlier = getExchange(req);
  if (earlier !== undefined) return earlier.isOutOfContext() ? earlier.resume(proceed) : proceed();
  return serve(state.policy!, { request: req, req, res }, proceed);
}

function upgrade(req: IncomingMessage, proceed: () => boolean): boolean {
  const { ServerResponse } = process.getBuiltinModule('node:http');
  return request(req, new ServerResponse(req), proceed);
}

/**
 * Gives a context to each request of every HTTP server in the process, those that already listen too. A second call
 * replaces the options, if it has any. `caller` is the name that errors give.
 */
export function registerServers(caller: string, options?: RequestContextOptions<NodeRequest>): void {
  if (state.policy !== undefined && options === undefined) return;
  const settings = checkRequestOptions(caller, options);
  setServerOptions({ caller, settings });
  state.policy = compilePolicy(settings);
  state.unhook ??= hookServers({ request, upgrade });
}

/** Undoes `registerServers()`. Requests that are open keep their contexts. */
export function unregisterServers(): void {
  state.unhook?.();
  state.policy = state.unhook = undefined;
  setServerOptions(undefined);
}
