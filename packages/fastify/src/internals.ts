// The private shapes of Fastify that healing depends on. Its public hooks cannot wrap other hooks.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

export type Step = (...args: unknown[]) => unknown;

export interface ErrorHandlerChain {
  func?: Step;
}

/** All that Fastify runs for one route. Each hook name holds an array of functions, or null. */
export interface RouteSteps {
  [hook: string]: unknown;
  config: { readonly url?: string; readonly method?: string | string[] };
  handler: Step;
  errorHandler: ErrorHandlerChain;
}

export interface LogController {
  incomingRequest(request: FastifyRequest, reply: FastifyReply, metadata: unknown): void;
}

/** Returns a reader for a property that Fastify keeps under one of its symbols. */
function hidden<Owner extends object, Value>(description: string): (owner: Owner) => Value | undefined {
  // Two copies of Fastify have different symbols.
  const known: symbol[] = [];
  return (owner) => {
    for (const symbol of known) if (symbol in owner) return (owner as Record<symbol, Value>)[symbol];
    for (let holder: object | null = owner; holder !== null; holder = Object.getPrototypeOf(holder)) {
      const symbol = Object.getOwnPropertySymbols(holder).find((own) => own.description === description);
      if (symbol === undefined) continue;
      known.push(symbol);
      return (owner as Record<symbol, Value>)[symbol];
    }
    return undefined;
  };
}

export const stepsOf: (request: FastifyRequest) => RouteSteps | undefined = hidden('fastify.context');
export const notFoundStepsOf: (steps: RouteSteps) => RouteSteps | null | undefined =
  hidden('fastify.404ContextKey');
export const logControllerOf: (app: FastifyInstance) => LogController | undefined =
  hidden('fastify.logController');
