import { once } from 'node:events';
import { createServer, get, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import Fastify from 'fastify';
import { getRequestListener } from '@hono/node-server';
import { Hono, type Handler } from 'hono';
import { contextStorage } from 'hono/context-storage';
import { requestId } from 'hono/request-id';
import * as forExpress from 'throughline/express';
import * as forFastify from 'throughline/fastify';
import { outboundHeaders, propagate, withContext } from 'throughline/http';
import { detach } from 'throughline';
import { times, type Case, type Timed } from './case';
import { filledKeys } from './context-cases';

async function listen(app: RequestListener | Server): Promise<string> {
  const server = typeof app === 'function' ? createServer(app) : app;
  await once(
    detach(() => server.listen(0, '127.0.0.1')),
    'listening',
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function call(url: string): Promise<unknown> {
  return new Promise((resolve, reject) =>
    get(url, (res) => res.resume().on('end', resolve)).on('error', reject),
  );
}

/** A request that passes `size` middleware, and matches the last of `size` routes. */
function routes(create: (size: number, ours: boolean) => Promise<RequestListener | Server>): Case {
  return {
    sizes: [5, 500],
    async prepare(size) {
      const [ours, plain] = [await listen(await create(size, true)), await listen(await create(size, false))];
      return { ours: () => call(`${ours}/r${size - 1}/7`), plain: () => call(`${plain}/r${size - 1}/7`) };
    },
  };
}

function outbound(send: (url: string) => Promise<unknown>): Case {
  return {
    sizes: [1, 64],
    async prepare(size) {
      filledKeys(size, { propagate: true });
      const origin = await listen((_req, res) => res.end());
      return { ours: () => send(origin), plain: () => send(origin), enable: () => propagate({ to: origin }) };
    },
  };
}

function fetchStyle(respond: () => Response, headers: Record<string, string> = {}): Timed {
  const handle = withContext(respond, { trustBaggage: true });
  const request = (): Request => new Request('http://127.0.0.1/', { headers });
  return {
    ours: async () => (await handle(request())).arrayBuffer(),
    plain: () => request() && respond().arrayBuffer(),
  };
}

const answer: Handler = (context) => context.text('paid');

function hono(create: (app: Hono) => (request: Request) => Response | Promise<Response>): Case {
  return {
    sizes: [1],
    async prepare() {
      const ours = await listen(getRequestListener(create(new Hono())));
      const plain = await listen(getRequestListener(new Hono().get('/', answer).fetch));
      return { ours: () => call(ours), plain: () => call(plain) };
    },
  };
}

export const httpCases: Record<string, Case> = {
  'Express request, middleware and routes': routes(async (size, ours) => {
    const app = ours ? express().use(forExpress.requestContext()) : express();
    times(size, () => app.use((_req, _res, next) => next()));
    times(size, (index) => app.get(`/r${index}/:id`, (_req, res) => void res.end()));
    return app;
  }),
  'Fastify request, hooks and routes': routes(async (size, ours) => {
    const app = Fastify();
    if (ours) app.register(forFastify.requestContext);
    times(size, () => app.addHook('onRequest', (_request, _reply, done) => done()));
    times(size, (index) => app.get(`/r${index}/:id`, async () => ''));
    await app.ready();
    return app.server;
  }),
  'withContext, body bytes': {
    sizes: [10, 1_000_000],
    prepare(size) {
      const body = Buffer.alloc(size);
      return fetchStyle(() => new Response(body));
    },
  },
  'withContext, baggage members in and out': {
    sizes: [1, 64],
    prepare(size) {
      const baggage = times(size, (index) => `member${index}=`.padEnd(127, 'v')).join(',');
      return fetchStyle(() => new Response(outboundHeaders().baggage), { baggage });
    },
  },
  'Hono on Node, a request with withContext': hono((app) => withContext(app.get('/', answer).fetch)),
  "Hono on Node, with Hono's own id and store": hono(
    (app) => app.use(requestId(), contextStorage()).get('/', answer).fetch,
  ),
  'outbound fetch, keys': outbound(async (url) => (await fetch(url)).arrayBuffer()),
  'outbound node:http, keys': outbound(call),
};
