import { reportMoved } from '@throughline/core/internal';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isOurHook, readHooks, readLogController, readSteps, type RouteSteps } from './internals';

export type Hook = (request: FastifyRequest, reply: FastifyReply, done: () => void) => void;

const FIRST_MINOR_WITH_LOG_CONTROLLER = 10;

function moveToFront(hook: Hook, steps: RouteSteps): void {
  const hooks = steps.onRequest as Hook[] | null | undefined;
  if (Array.isArray(hooks) && !isOurHook(hooks[0])) steps.onRequest = [hook, ...hooks];
}

/** With no log controller, the hook can still run before those added earlier, such as the one for Nest's middleware. */
function moveToFrontOfInstance(app: FastifyInstance, hook: Hook): void {
  const hooks = readHooks(app)?.onRequest;
  if (hooks?.includes(hook)) hooks.unshift(...hooks.splice(hooks.indexOf(hook), 1));
  else reportMoved("Fastify's list of hooks", 'hooks that were added before the plugin have no context');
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
      reportMoved("Fastify's log controller", 'its "incoming request" line has no context');
    return void app.after(() => moveToFrontOfInstance(app, hook));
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
