// What each server of the benchmark has switched on. Every library loads on demand, so that none affects another.
import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, Server } from 'node:http';
import type { Express } from 'express';
import type { FastifyInstance } from 'fastify';
import type { Logger, LoggerOptions } from 'pino';
import { withPinoHttp, withSummaries } from './logs-variants';
import type { nestVariants } from './nest-variants';
import { tools } from './tools';
import { removeFrom } from './without';

export interface Setup {
  readonly pino?: LoggerOptions;
  logger?(log: Logger): void;
  express?(app: Express): void;
  fastify?(app: FastifyInstance): void;
  /** Starts a server of its own on loopback, in place of the usual one. `work` answers for an order. */
  serve?(work: (order: string) => Promise<object>): Promise<Server>;
  /** The log field that has to hold an id. */
  readonly logs?: 'request_id' | 'trace_id';
  /** How many spans or traces it has made; there has to be one for each request. */
  made?(): Promise<number>;
}

const BOUND_EVENTS = [/req\.emit = \w+;/, /res\.emit = \w+;/];
const SNAPSHOTS = /this\.stores = .*snapshot.*;/;
const HEADER = 'x-request-id';
const idOf = (headers: IncomingHttpHeaders): string =>
  (headers[HEADER] as string | undefined) ?? randomUUID();

async function ours(options?: { echo: boolean }): Promise<Setup> {
  const { pinoOptions } = await import('throughline/logger');
  const forExpress = await import('throughline/express');
  const forFastify = await import('throughline/fastify');
  return {
    pino: pinoOptions(),
    express: (app) => app.use(forExpress.requestContext(options)),
    fastify: (app) => app.register(forFastify.requestContext, options ?? {}),
    logs: 'request_id',
  };
}

/** The real SDK with its batch processor, and an exporter that only counts. */
async function sdk(sampledShare: number = 1): Promise<Required<Pick<Setup, 'made'>>> {
  const { BatchSpanProcessor, NodeTracerProvider, ParentBasedSampler, TraceIdRatioBasedSampler } =
    await import('@opentelemetry/sdk-trace-node');
  const SERVER = 1;
  let exported = 0;
  const processor = new BatchSpanProcessor({
    export(spans, done) {
      for (const { kind } of spans) if (Number(kind) === SERVER) exported++;
      done({ code: 0 });
    },
    shutdown: async () => {},
  });
  const root = new TraceIdRatioBasedSampler(sampledShare);
  const sampling = sampledShare < 1 && { sampler: new ParentBasedSampler({ root }) };
  const provider = new NodeTracerProvider({ spanProcessors: [processor], ...sampling });
  provider.register();
  return { made: () => provider.forceFlush().then(() => exported) };
}

/** A variant that only has to call `next` inside something. */
function around(enter: (next: () => void) => void): Setup {
  return {
    express: (app) => app.use((_req, _res, next) => enter(next)),
    fastify: (app) => app.addHook('onRequest', (_request, _reply, done) => enter(done)),
  };
}

/** The least that the SDK takes to make a span active: it has no attributes, and ends at once. */
async function aroundBareSpan(): Promise<Setup> {
  const { SpanKind, trace } = await import('@opentelemetry/api');
  const tracer = trace.getTracer('bench');
  return around((next) =>
    tracer.startActiveSpan('GET', { kind: SpanKind.SERVER }, (span) => {
      next();
      span.end();
    }),
  );
}

async function tracingAll(): Promise<Setup> {
  let traces = 0;
  (await import('throughline/debug')).startTracer({ when: () => true, onTrace: () => traces++ });
  return { ...(await ours()), made: async () => traces };
}

export const variants = {
  bare: async () => ({}),

  // The visible job with no context. One variable is wrong under overlap, but nothing right can cost less.
  floor: async () => {
    let field = '';
    function takeId(headers: IncomingHttpHeaders): string {
      const id = idOf(headers);
      field = `,"request_id":"${id}"`;
      return id;
    }
    return {
      pino: { timestamp: () => `,"time":${Date.now()}${field}` },
      express: (app) =>
        app.use((req, res, next) => {
          res.setHeader(HEADER, takeId(req.headers));
          next();
        }),
      fastify: (app) =>
        app.addHook('onRequest', (request, reply, done) => {
          reply.header(HEADER, takeId(request.headers));
          done();
        }),
      logs: 'request_id',
    };
  },

  'bare store': async () => {
    const storage = new AsyncLocalStorage();
    return around((next) => storage.run({}, next));
  },

  throughline: () => ours(),

  // These take our parts away, one at a time.
  'without bound events': () => {
    removeFrom('http/internal.js', ...BOUND_EVENTS);
    return ours();
  },
  'without snapshots': () => {
    removeFrom('http/internal.js', SNAPSHOTS);
    return ours();
  },
  'without the echo': async () => ({ ...(await ours({ echo: false })), logs: undefined }),
  'without log fields': async () => ({ ...(await ours()), pino: undefined, logs: undefined }),

  'without all four': async () => {
    removeFrom('http/internal.js', ...BOUND_EVENTS, SNAPSHOTS);
    return { ...(await ours({ echo: false })), pino: undefined, logs: undefined };
  },

  'throughline, summaries': () => ours().then(withSummaries),

  'pino-http': withPinoHttp,

  'light peer': async (framework) => {
    if (framework === 'express') {
      const context = await import('express-http-context');
      return {
        pino: { mixin: () => ({ request_id: context.get('id') }) },
        express: (app) =>
          app.use(context.middleware, (req, res, next) => {
            const id = idOf(req.headers);
            context.set('id', id);
            res.setHeader(HEADER, id);
            next();
          }),
        logs: 'request_id',
      };
    }
    const { fastifyRequestContext, requestContext } = await import('@fastify/request-context');
    const store = requestContext as { get(name: string): unknown; set(name: string, value: unknown): void };
    return {
      pino: { mixin: () => ({ request_id: store.get('id') }) },
      fastify: (app) =>
        app.register(fastifyRequestContext).addHook('onRequest', (request, reply, done) => {
          const id = idOf(request.headers);
          store.set('id', id);
          reply.header(HEADER, id);
          done();
        }),
      logs: 'request_id',
    };
  },

  'cls-rtracer': async () => {
    const tracer = await import('cls-rtracer');
    const options = { useHeader: true, echoHeader: true };
    return {
      pino: { mixin: () => ({ request_id: tracer.id() }) },
      express: (app) => app.use(tracer.expressMiddleware(options)),
      fastify: (app) => app.register(tracer.fastifyPlugin, options),
      logs: 'request_id',
    };
  },

  'bare span': async () => ({ ...(await sdk()), ...(await aroundBareSpan()) }),

  'bare span, unsampled': () => sdk(0).then(aroundBareSpan),

  'throughline, spans': async () => {
    const counted = await sdk();
    (await import('throughline/otel')).bridge();
    return { ...(await ours()), ...counted, logs: 'trace_id' };
  },

  'throughline, unsampled': async () => {
    await sdk(0);
    (await import('throughline/otel')).bridge();
    return { ...(await ours()), logs: 'trace_id' };
  },

  'stock OpenTelemetry': async () => {
    const counted = await sdk();
    const { registerInstrumentations } = await import('@opentelemetry/instrumentation');
    const { HttpInstrumentation } = await import('@opentelemetry/instrumentation-http');
    const { ExpressInstrumentation } = await import('@opentelemetry/instrumentation-express');
    const { PinoInstrumentation } = await import('@opentelemetry/instrumentation-pino');
    registerInstrumentations({
      // Sending logs to a logs SDK is work that ours does not do.
      instrumentations: [
        new HttpInstrumentation(),
        new ExpressInstrumentation(),
        new PinoInstrumentation({ disableLogSending: true }),
      ],
    });
    return { ...counted, logs: 'trace_id' };
  },

  'bare async hooks': async () => {
    createHook({ init() {}, before() {}, after() {} }).enable();
    return {};
  },

  'throughline, tracing all': tracingAll,

  'tracing without stacks': () => {
    removeFrom('probe/index.js', /Error\d*\.captureStackTrace\(holder, below\);/);
    return tracingAll();
  },

  'blocked-at': async () => {
    (await import('blocked-at')).default(() => {}, { threshold: 50 });
    return {};
  },

  'throughline, tracer armed': () => tools['tracer armed']().then(() => ours()),

  'throughline, watchdog': () => tools.watchdog().then(() => ours()),
} satisfies Record<string, (framework: Framework) => Promise<Setup>>;

export type Framework = 'express' | 'fastify';
export type Variant = keyof typeof variants | keyof typeof nestVariants;
