// The same small server on each framework, for behaviour that has to be the same on all.
import { AsyncLocalStorage } from 'node:async_hooks';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { run } from '@throughline/core';
import * as forExpress from '@throughline/express';
import * as forFastify from '@throughline/fastify';
import * as forHttp from '@throughline/http';
import express5 from 'express';
import Fastify from 'fastify';

export type Handler = (req: IncomingMessage, res: ServerResponse) => unknown;
export type Options = forHttp.RequestContextOptions<{ headers: IncomingMessage['headers'] }>;

export const expressVersions: Array<[string, typeof express5]> = [
  ['Express 4', require('express4')],
  ['Express 5', express5],
];

export const frameworks: Array<[string, (handler: Handler, options?: Options) => Promise<Server>]> = [
  [
    'node:http',
    async (handler, options) => {
      const context = forHttp.requestContext(options);
      return createServer((req, res) => void context(req, res, () => handler(req, res)));
    },
  ],
  ...expressVersions.map(([name, express]): (typeof frameworks)[number] => [
    name,
    async (handler, options) =>
      createServer(express().use(forExpress.requestContext(options), (req, res) => void handler(req, res))),
  ]),
  [
    'Fastify',
    async (handler, options) => {
      const app = Fastify();
      app.register(forFastify.requestContext, options ?? {});
      app.addContentTypeParser('*', (_request, _payload, done) => done(null));
      app.all('/*', (request, reply) => void handler(request.raw, reply.hijack().raw));
      await app.ready();
      return app.server;
    },
  ],
];

const nowhere = AsyncLocalStorage.snapshot();
const elsewhere = run({ id: 'other' }, () => AsyncLocalStorage.snapshot());

/** Ways in which a pool or an emitter calls back in the wrong context. */
export const strayCalls: Array<[string, (fn: () => void) => void]> = [
  ['at once, in no context', (fn) => nowhere(fn)],
  ['at once, in another request', (fn) => elsewhere(fn)],
  ['later, in no context', (fn) => nowhere(() => void setImmediate(fn))],
  ['later, in another request', (fn) => elsewhere(() => void setImmediate(fn))],
];
