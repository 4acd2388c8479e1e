// The private shapes of Fastify that healing depends on. Its public hooks cannot wrap other hooks.
import { findSymbol } from '@throughline/core/internal';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const OUR_HOOK = 'throughlineOnRequest';

/** A hook, a handler or a middleware. */
export type Step = (...args: unknown[]) => unknown;

export interface ErrorHandlerChain {
  func?: Step;
}

/** All that Fastify runs for one route. Each hook name holds an array of functions, or null. */
export interface RouteSteps {
  [hook: string]: unknown;
  handler: Step;
  errorHandler: ErrorHandlerChain;
}

export interface LogController {
  incomingRequest(request: FastifyRequest, reply: FastifyReply, metadata: unknown): void;
}

/** Returns a reader for a property that Fastify keeps under one of its symbols. */
function createReader<Owner extends object, Value>(description: string): (owner: Owner) => Value | undefined {
  // Two copies of Fastify have different symbols.
  const known: symbol[] = [];
  return (owner) => {
    for (const symbol of known) if (symbol in owner) return (owner as Record<symbol, Value>)[symbol];
    for (let holder: object | null = owner; holder !== null; holder = Object.getPrototypeOf(holder)) {
      const symbol = findSymbol(holder, description);
      if (symbol === undefined) continue;
      known.push(symbol);
      return (owner as Record<symbol, Value>)[symbol];
    }
    return undefined;
  };
}

export const readSteps: (request: FastifyRequest) => RouteSteps | undefined = createReader('fastify.context');
export const readNotFoundSteps: (steps: RouteSteps) => RouteSteps | null | undefined =
  createReader('fastify.404ContextKey');
export const readHooks: (app: FastifyInstance) => { onRequest?: unknown[] } | undefined =
  createReader('fastify.hooks');
export const readLogController: (app: FastifyInstance) => LogController | undefined =
  createReader('fastify.logController');

/** Fastify binds each hook, which leaves only the name to know ours by. If a bundler renames it, it just runs twice. */
export function isOurHook(hook: Function | undefined): boolean {
  return hook?.name.endsWith(OUR_HOOK) === true;
}
