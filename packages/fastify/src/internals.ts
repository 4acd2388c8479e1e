// The private shapes of Fastify that healing depends on. Its public hooks cannot wrap other hooks.
import { createSymbolReader } from '@throughline/core/internal';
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

export const readSteps: (request: FastifyRequest) => RouteSteps | undefined =
  createSymbolReader('fastify.context');
export const readNotFoundSteps: (steps: RouteSteps) => RouteSteps | null | undefined =
  createSymbolReader('fastify.404ContextKey');
export const readHooks: (app: FastifyInstance) => { onRequest?: unknown[] } | undefined =
  createSymbolReader('fastify.hooks');
export const readLogController: (app: FastifyInstance) => LogController | undefined =
  createSymbolReader('fastify.logController');

/** Fastify binds each hook, which leaves only the name to know ours by. If a bundler renames it, it just runs twice. */
export function isOurHook(hook: Function | undefined): boolean {
  return hook?.name.endsWith(OUR_HOOK) === true;
}
