import { EventEmitter, once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import express, { type ErrorRequestHandler } from 'express';
import Fastify from 'fastify';
import { background, current } from 'throughline';
import * as forExpress from 'throughline/express';
import * as forFastify from 'throughline/fastify';
import { watchLoop } from 'throughline/loop';
import { bridge, span } from 'throughline/otel';
import { takeTally, tenant, readAndLog } from './soak-audit';
import type { Kind } from './soak-plan';

interface Params {
  kind: Kind;
  id: string;
}

const options = {
  timeout: 60_000,
  setKeys: ({ headers }: Pick<IncomingMessage, 'headers'>) => tenant.set(String(headers['x-tenant'])),
};

/** Calls back as a connection pool does: all who wait, in the context of the first. */
const pool = new EventEmitter().setMaxListeners(0);
function borrow(callback: () => void): void {
  if (pool.listenerCount('free') === 0) setTimeout(() => pool.emit('free'), 1);
  pool.once('free', callback);
}

function enter({ kind, id }: Params, res: ServerResponse, next: () => void): void {
  res.on('close', () => readAndLog(id));
  if (kind === 'stray') borrow(next);
  else next();
}

/** With the `close` listener above, each request has three calls of readAndLog() and two spans; background work adds a span. */
async function handle({ kind, id }: Params, req: IncomingMessage, res: ServerResponse): Promise<string> {
  readAndLog(id);
  const { signal } = current()!;
  await span(`load/${id}`, () => nextTurn());

  if (kind === 'left-streaming') res.write('begun');
  if (kind.startsWith('left-') && !signal.aborted) await once(signal, 'abort');

  if (kind === 'upload') await once(req.on('end', () => readAndLog(id)).resume(), 'end');
  else if (kind === 'background') void background(`later/${id}`, () => nextTurn().then(() => readAndLog(id)));
  else readAndLog(id);

  if (kind === 'throws') throw new Error('On purpose.');
  return 'done';
}

const SERVERS: Record<string, () => Promise<Server>> = {
  async express() {
    const answerError: ErrorRequestHandler = (_error, _req, res, _next) => res.sendStatus(500);
    const server = express()
      .use(forExpress.requestContext(options))
      .all<string, Params>(
        '/:kind/:id',
        (req, res, next) => enter(req.params, res, next),
        async (req, res) => res.end(await handle(req.params, req, res)),
      )
      .use(answerError)
      .listen(0, '127.0.0.1');
    await once(server, 'listening');
    return server;
  },
  async fastify() {
    const app = Fastify();
    await app.register(forFastify.requestContext, options);
    app.addContentTypeParser('*', (_request, _payload, done) => done(null));
    app.all<{ Params: Params }>(
      '/:kind/:id',
      { onRequest: (request, reply, done) => enter(request.params, reply.raw, done) },
      ({ params, raw }, reply) =>
        handle(params, raw, (params.kind === 'left-streaming' ? reply.hijack() : reply).raw),
    );
    await app.listen({ port: 0, host: '127.0.0.1' });
    return app.server;
  },
};

bridge();
watchLoop({ onBlock: () => {} });
process.on('disconnect', () => process.exit());
process.on('message', (requests: number) => void takeTally(requests).then((tally) => process.send!(tally)));
void SERVERS[process.argv[2]!]!().then((server) => process.send!((server.address() as AddressInfo).port));
