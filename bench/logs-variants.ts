// The servers that write a line for each request.
import type { Logger } from 'pino';
import type { Setup } from './variants';

export async function withSummaries(setup: Setup): Promise<Setup> {
  const { logRequests } = await import('throughline/logger');
  return { ...setup, logger: (log) => void logRequests(log) };
}

export async function withPinoHttp(): Promise<Setup> {
  const { pinoHttp } = await import('pino-http');
  let accessLog: ReturnType<typeof pinoHttp>;
  return {
    logger: (logger: Logger) => void (accessLog = pinoHttp({ logger })),
    express: (app) => app.use(accessLog),
    fastify: (app) =>
      app.addHook('onRequest', (request, reply, done) => accessLog(request.raw, reply.raw, done)),
  };
}
