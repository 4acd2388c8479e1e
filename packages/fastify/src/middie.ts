import { patch } from '@throughline/core/internal';
import type { FastifyInstance } from 'fastify';
import { healStep } from './heal';
import type { Step } from './internals';

function healArgument(argument: unknown): unknown {
  if (Array.isArray(argument)) return argument.map(healArgument);
  return typeof argument === 'function' ? healStep(argument as Step) : argument;
}

function healUse(app: FastifyInstance): void {
  if (!Object.hasOwn(app, 'use') || !app.hasPlugin('@fastify/middie')) return;
  patch(app as FastifyInstance & { use: Step }, 'use', (use) => {
    return function (this: unknown, ...args: unknown[]): unknown {
      return Reflect.apply(use, this, args.map(healArgument));
    };
  });
}

/**
 * @fastify/middie, which NestJS uses, runs all of its middleware inside one hook, so each is healed as `use` takes it.
 * It adds `use` when it loads, before or after us, and again to each plugin's instance.
 */
export function healMiddie(app: FastifyInstance): void {
  healUse(app);
  patch(app as { decorate: Step }, 'decorate', (decorate) => {
    return function (this: FastifyInstance, ...args: unknown[]): unknown {
      const result = Reflect.apply(decorate, this, args);
      if (args[0] === 'use') healUse(this);
      return result;
    };
  });
}
