import { exchangeOf } from '@throughline/http/internal';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { healRoute } from './heal';
import { stepsOf, type LogController, type Step } from './internals';

type Open = (request: FastifyRequest, reply: FastifyReply, proceed: () => void) => void;

/** Starts the context before Fastify's "incoming request" line and before every hook, which no hook of ours could. */
export function openEarly(app: FastifyInstance, logs: LogController, open: Open): void {
  const firstHook: Open = (request, reply, done) => {
    const exchange = exchangeOf(request.raw);
    if (exchange === undefined) open(request, reply, done);
    else exchange.resume(done);
  };
  const prepared = new WeakSet<object>();
  const { incomingRequest } = logs;
  // Fastify's stand-in for no logger has no level, and one empty function for all its methods.
  const hasLogger = app.log.level !== undefined || app.log.info !== app.log.error;

  logs.incomingRequest = (request, reply, metadata) => {
    const { server } = request;
    if (server === app || Object.prototype.isPrototypeOf.call(app, server)) {
      const steps = stepsOf(request);
      if (steps !== undefined && !prepared.has(steps)) {
        prepared.add(steps);
        healRoute(steps);
        steps.onRequest = [firstHook, ...((steps.onRequest as Step[] | null) ?? [])];
      }
      if (hasLogger) return open(request, reply, () => incomingRequest.call(logs, request, reply, metadata));
    }
    incomingRequest.call(logs, request, reply, metadata);
  };
}
