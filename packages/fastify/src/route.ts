import { reportMoved } from '@throughline/core/internal';
import type { FastifyRequest } from 'fastify';
import { healRoute } from './heal';
import { readSteps, type RouteSteps } from './internals';

/** `routeOptions` builds a new object at each read, so each route's pattern is kept. */
const patterns = new WeakMap<RouteSteps, { pattern: string | undefined }>();

/** Heals the request's route, if this is its first request, and returns its pattern. */
export function prepareRoute(request: FastifyRequest): string | undefined {
  const steps = readSteps(request);
  const known = steps && patterns.get(steps);
  if (known !== undefined) return known.pattern;

  const { url: pattern, method, schema } = request.routeOptions;
  if (typeof steps?.handler === 'function' && typeof steps.errorHandler?.func === 'function') {
    healRoute(steps, method !== 'GET' || schema !== undefined);
    patterns.set(steps, { pattern });
  } else {
    reportMoved(
      "Fastify's record of a route",
      'hooks are not healed, those added before the plugin may have no context, and errors are not recorded',
    );
  }
  return pattern;
}
