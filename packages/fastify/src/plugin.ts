import {
  createPolicy,
  getExchange,
  serve,
  type RequestContextOptions as Options,
} from '@throughline/http/internal';
import type {
  FastifyInstance,
  FastifyPluginAsync,
  FastifyReply,
  FastifyRequest,
  RegisterOptions,
} from 'fastify';
import { runHookEarly } from './early';
import { echoId } from './echo';
import { healMiddie } from './middie';
import { prepareRoute } from './route';

export type RequestContextOptions = Options<FastifyRequest>;

/** Set on an instance that has the plugin, and inherited by those inside it. */
const MOUNTED = Symbol.for('throughline.fastify.v2');

async function mount(app: FastifyInstance, given: RequestContextOptions & RegisterOptions): Promise<void> {
  const { prefix: _prefix, logLevel: _logLevel, logSerializers: _logSerializers, ...options } = given;
  const policy = createPolicy('requestContext', options);
  healMiddie(app);

  function throughlineOnRequest(request: FastifyRequest, reply: FastifyReply, done: () => void): void {
    const exchange = getExchange(request.raw);
    // It has already run early for this request.
    if (exchange?.policy === policy)
      return exchange.isOutOfContext() ? exchange.repair(done, undefined, []) : done();
    const route = prepareRoute(request);
    const echo = (header: string, id: string): void => echoId(reply, header, id);
    serve(policy, { request, req: request.raw, res: reply.raw, route, echo }, () => done());
  }

  app.addHook('onRequest', throughlineOnRequest);
  // A second mount waits for its turn, so that the first one's options hold.
  if (!(MOUNTED in app)) runHookEarly(app, throughlineOnRequest);
  Reflect.set(app, MOUNTED, true);
}

// Not async, so that the mistake is thrown at its line.
function throughline(app: FastifyInstance | undefined, options: RequestContextOptions): Promise<void> {
  if (typeof app?.addHook === 'function') return mount(app, options);
  throw new TypeError(
    'requestContext of throughline/fastify is a plugin, which Fastify calls. Fix: app.register(requestContext, options).',
  );
}

/**
 * Gives each request its context, and keeps every hook and handler in it. By default the id is the sender's
 * `x-request-id` or a new UUID, the response carries it, baggage sets no key, no request is skipped, and there is no
 * deadline.
 *
 * @example
 * ```ts
 * import Fastify from 'fastify';
 * import { current } from 'throughline';
 * import { requestContext } from 'throughline/fastify';
 *
 * const app = Fastify();
 * app.register(requestContext, { skip: ['/health'] });
 * app.get('/orders/:id', async () => current()?.name);
 * console.log((await app.inject('/orders/7')).body); // GET /orders/:id
 * ```
 */
export const requestContext: FastifyPluginAsync<RequestContextOptions> = Object.assign(throughline, {
  // Its hook has to reach the routes beside it, not only those inside it.
  [Symbol.for('skip-override')]: true,
  [Symbol.for('fastify.display-name')]: 'throughline',
  [Symbol.for('plugin-meta')]: { name: 'throughline', fastify: '5.x' },
});
