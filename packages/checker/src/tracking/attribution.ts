import type { WatchedCall } from './call';
import type { TrackedRequest } from './request';
import type { Running } from './running';
import { findRequest, type ShadowContext } from './shadow';
import type { InstrumentedSite } from './sites';

/**
 * The request that a new call works for. That is the shadow's, except in a callback that a pool or queue calls from
 * another request: a closure works for the request that made it, and so do the functions that it calls.
 */
export function findWorkingRequest(
  { stack }: Running,
  maker: WatchedCall,
  site: InstrumentedSite,
  shadow: ShadowContext | undefined,
): TrackedRequest | undefined {
  const found = findRequest(shadow);
  // A job is started on purpose, and so is a context that has been left.
  if (found === undefined ? shadow?.left !== undefined : found.kind !== 'request') return found;
  // What a single request has made may be a client for all of them.
  const isOwnClosure = site.details.captureDistance !== undefined && maker.site.callsInRequests > 1;
  if (isOwnClosure && maker.request?.kind === 'request' && maker.request.endedAt === undefined)
    return maker.request;
  const caller = stack.at(-1);
  return caller !== undefined && caller.foundRequest === found ? caller.request : found;
}
