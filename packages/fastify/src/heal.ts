import { reportMoved } from '@throughline/core/internal';
import { getExchange, type NodeRequest } from '@throughline/http/internal';
import type { FastifyRequest } from 'fastify';
import {
  isOurHook,
  readNotFoundSteps,
  type ErrorHandlerChain,
  type RouteSteps,
  type Step,
} from './internals';

const CHAINED_HOOKS = [
  'onRequest',
  'preParsing',
  'preValidation',
  'preHandler',
  'preSerialization',
  'onSend',
  'onError',
  'onResponse',
];
// These come from the socket, so no earlier hook is to blame for the context that they start in.
const EVENT_HOOKS = ['onTimeout', 'onRequestAbort'];
const HOOKS_BEFORE_USER_CODE = ['preParsing', 'preValidation', 'preSerialization'];

const healed = new WeakSet<object>();

/** `step` is a hook, a handler or a middleware, which takes the raw request. */
export function healStep(step: Step, method: 'repair' | 'resume' = 'repair'): Step {
  if (healed.has(step)) return step;
  function healedStep(this: unknown, ...args: unknown[]): unknown {
    const request = args[0] as FastifyRequest | NodeRequest;
    const exchange = getExchange((request as FastifyRequest).raw ?? request);
    if (exchange === undefined || exchange.checkpoint(step)) return Reflect.apply(step, this, args);
    const result = exchange[method](healedStep, this, args);
    if (!(result instanceof Promise)) return result;
    // Fastify waits for the promise in the wrong context, and would go on there.
    // oxlint-disable-next-line unicorn/no-thenable
    return { then: (...callbacks: unknown[]) => exchange.resume(result.then, result, callbacks) };
  }
  healed.add(healedStep);
  return healedStep;
}

/** Each error handler inherits from the one that it falls back to. */
function healErrorHandlers(chain: ErrorHandlerChain | null): void {
  if (chain?.func === undefined || healed.has(chain)) return;
  healed.add(chain);
  const { func } = chain;
  const handle = healStep((request, error, reply) => func(error, request, reply));
  chain.func = (error, request, reply) => {
    getExchange((request as FastifyRequest).raw)?.fail(error);
    return handle(request, error, reply);
  };
  healErrorHandlers(Object.getPrototypeOf(chain));
}

// Hooks take `done` last.
const passOn: Step = (...args) => (args.at(-1) as () => void)();

/**
 * Makes each hook and handler of a route start in its own request. After some hooks Fastify waits for the body, or calls
 * parsers, validators or serializers, which are no hooks; those lists get an empty last hook, which heals them too.
 */
export function healRoute(steps: RouteSteps, parsesOrValidates: boolean): void {
  if (healed.has(steps)) return;
  healed.add(steps);
  for (const name of [...CHAINED_HOOKS, ...EVENT_HOOKS]) {
    const hooks = steps[name] as Step[] | null | undefined;
    if (!Array.isArray(hooks) || healed.has(hooks)) continue;
    healed.add(hooks);
    if (name === 'onRequest' ? parsesOrValidates : HOOKS_BEFORE_USER_CODE.includes(name)) hooks.push(passOn);
    // In place, since Fastify may be running through this very array.
    for (const [index, hook] of hooks.entries()) {
      if (!isOurHook(hook)) hooks[index] = healStep(hook, EVENT_HOOKS.includes(name) ? 'resume' : 'repair');
    }
  }
  steps.handler = healStep(steps.handler);
  healErrorHandlers(steps.errorHandler);

  const notFound = readNotFoundSteps(steps);
  if (notFound === undefined)
    reportMoved("Fastify's record of a not-found handler", 'reply.callNotFound() may not be healed');
  else if (notFound !== null) healRoute(notFound, true);
}
