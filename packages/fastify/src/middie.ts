import type { FastifyInstance } from 'fastify';
import { healStep } from './heal';
import type { Step } from './internals';

function healArgument(argument: unknown): unknown {
  if (Array.isArray(argument)) return argument.map(healArgument);
  return typeof argument === 'function' ? healStep(argument as Step) : argument;
}

function healUse(app: FastifyInstance): void {
  if (!Object.hasOwn(app, 'use') || !app.hasPlugin('@fastify/middie')) return;
  const use = Reflect.get(app, 'use') as Step;
  Reflect.set(app, 'use', function (this: unknown, ...args: unknown[]): unknown {
    return Reflect.apply(use, this, args.map(healArgument));
  });
}

/**
 * @fastify/middie, which NestJS uses, runs all of its middleware inside one hook, so each is healed as `use` takes it.
 * It adds `use` when it loads, before or after us, and again to each plugin's instance.
 */
export function healMiddie(app: FastifyInstance): void {
  healUse(app);
  const { decorate } = app;
  app.decorate = function (this: FastifyInstance, ...args: unknown[]): unknown {
    const result: unknown = Reflect.apply(decorate, this, args);
    if (args[0] === 'use') healUse(this);
    return result;
  } as typeof decorate;
}
