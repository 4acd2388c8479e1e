import { reportMoved } from '@throughline/core/internal';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isOurHook, readLogController, readSteps, type RouteSteps } from './internals';

export type Hook = (request: FastifyRequest, reply: FastifyReply, done: () => void) => void;

const FIRST_MINOR_WITH_LOG_CONTROLLER = 10;

function moveToFront(hook: Hook, steps: RouteSteps): void {
  const hooks = steps.onRequest as Hook[] | null | undefined;
  if (Array.isArray(hooks) && !isOurHook(hooks[0])) steps.onRequest = [hook, ...hooks];
}

/**
 * Runs our `onRequest` hook around Fastify's "incoming request" line, and before hooks that were added earlier.
 * No public hook runs that early.
 */
export function runHookEarly(app: FastifyInstance, hook: Hook): void {
  const logs = readLogController(app);
  // Fastify's stand-in for no logger has no level, and one empty function for all its methods.
  const hasLogger = app.log.level !== undefined || app.log.info !== app.log.error;
  if (typeof logs?.incomingRequest !== 'function') {
    if (Number(app.version.split('.')[1]) >= FIRST_MINOR_WITH_LOG_CONTROLLER)
      reportMoved(
        "Fastify's log controller",
        'its "incoming request" line and earlier hooks have no context',
      );
    return;
  }

  const seen = new WeakSet<RouteSteps>();
  const { incomingRequest } = logs;
  logs.incomingRequest = (request, reply, metadata) => {
    const { server } = request;
    if (server === app || Object.prototype.isPrototypeOf.call(app, server)) {
      const steps = readSteps(request);
      if (steps !== undefined && !seen.has(steps)) {
        seen.add(steps);
        moveToFront(hook, steps);
      }
      if (hasLogger) return hook(request, reply, () => incomingRequest.call(logs, request, reply, metadata));
    }
    incomingRequest.call(logs, request, reply, metadata);
  };
}
