// One variant's server, in a process of its own: four middleware, three pino lines, ten awaits and an immediate.
import { executionAsyncResource } from 'node:async_hooks';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as immediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { nestVariants } from './nest-variants';
import { profileTools, type ProfileTool } from './profile-tools';
import { tools, type Running, type Tool } from './tools';
import { variants, type Framework, type Setup, type Variant } from './variants';

export interface Reading {
  /** Microseconds of user and system time, on all threads. */
  readonly cpu: number;
  readonly served: number;
}

export interface Evidence {
  readonly logs: Setup['logs'];
  readonly lastLine: string;
  readonly served: number;
  readonly made: number | undefined;
}

/** Switching a tool on stops the one that was on. */
export type Question = 'reading' | 'evidence' | { readonly switchOn: Tool | ProfileTool };

const MIDDLEWARE = 4;
let served = 0;
let lastLine = '';

const sink = {
  write(line: string): void {
    // A real destination measures each line, which flattens the string.
    if (Buffer.byteLength(line) > 0) lastLine = line;
  },
};

async function work(log: Logger, order: string): Promise<object> {
  log.info('received');
  for (let step = 0; step < 10; step++) await Promise.resolve(step);
  log.info({ order }, 'loaded');
  await immediate();
  log.info({ order, total: 42 }, 'charged');
  served++;
  return { order };
}

async function serveExpress(setup: Setup, log: Logger): Promise<Server> {
  const app = (await import('express')).default();
  setup.express?.(app);
  for (let count = 0; count < MIDDLEWARE; count++) app.use((_req, _res, next) => next());
  app.get('/orders/:id', async (req, res) => void res.json(await work(log, req.params.id)));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function serveFastify(setup: Setup, log: Logger): Promise<Server> {
  const app = (await import('fastify')).default();
  setup.fastify?.(app);
  for (let count = 0; count < MIDDLEWARE; count++)
    app.addHook('onRequest', (_request, _reply, done) => done());
  app.get<{ Params: { id: string } }>('/orders/:id', (request) => work(log, request.params.id));
  await app.listen({ port: 0, host: '127.0.0.1' });
  return app.server;
}

// If a collection finds no tick object alive, V8 forgets its shape and process.nextTick stays several times slower.
// That strikes processes at random, and costs more than most differences measured here, so keep one alive.
const pinned: object[] = [];
process.nextTick(() => pinned.push(executionAsyncResource()));

async function main(framework: Framework, variant: Variant): Promise<void> {
  const setup: Setup = await { ...variants, ...nestVariants }[variant](framework);
  const log = (await import('pino')).default(setup.pino ?? {}, sink);
  // Real apps have child loggers, and using one makes pino's root logger faster.
  log.child({}).info('starting');
  setup.logger?.(log);
  const server = await (setup.serve?.((order) => work(log, order)) ??
    (framework === 'express' ? serveExpress : serveFastify)(setup, log));

  // Its connections wait while the other servers have their turns.
  server.keepAliveTimeout = 120_000;
  // A full collection before the first request leaves a server about 7% slower for good. Any real application has one as
  // it loads; here it would strike only the variants that load a little more than the rest, so all get one.
  gc!();

  let running: Running | undefined;
  async function answer(question: Question): Promise<Reading | Evidence> {
    if (question === 'evidence') return { logs: setup.logs, lastLine, served, made: await setup.made?.() };
    if (question !== 'reading') {
      running?.stop();
      running = await { ...tools, ...profileTools }[question.switchOn]();
    }
    const { user, system } = process.cpuUsage();
    return { cpu: user + system, served };
  }

  process.on('message', async (question: Question) => process.send!(await answer(question)));
  process.on('disconnect', () => process.exit());
  process.send!((server.address() as AddressInfo).port);
}

void main(process.argv[2] as Framework, process.argv[3] as Variant);
