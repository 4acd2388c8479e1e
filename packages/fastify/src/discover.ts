// Finds Fastify in a program that never registers our plugin.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { getExchange, nameRoute } from '@throughline/http/internal';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { healMiddie } from './middie';
import { prepareRoute } from './route';

const NEW_INSTANCE = 'fastify.initialization';

function throughlineRoute(request: FastifyRequest, _reply: FastifyReply, done: () => void): void {
  const exchange = getExchange(request.raw);
  const pattern = exchange && prepareRoute(request);
  if (pattern !== undefined) nameRoute(exchange!.root, pattern);
  done();
}

function onInstance(message: unknown): void {
  const app = (message as { fastify: FastifyInstance }).fastify;
  healMiddie(app);
  app.addHook('onRequest', throughlineRoute);
}

/** Heals and names the Fastify requests that a server has given a context. Returns the function that undoes this. */
export function discoverFastify(): () => void {
  subscribe(NEW_INSTANCE, onInstance);
  return () => unsubscribe(NEW_INSTANCE, onInstance);
}
