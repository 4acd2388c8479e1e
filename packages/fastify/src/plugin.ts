import { createPolicy, serve, type RequestContextOptions as Options } from '@throughline/http/internal';
import type {
  FastifyInstance,
  FastifyPluginAsync,
  FastifyReply,
  FastifyRequest,
  RegisterOptions,
} from 'fastify';
import { openEarly } from './early';
import { echoId } from './echo';
import { healRoute } from './heal';
import { logControllerOf, stepsOf } from './internals';
import { healMiddie } from './middie';

export type RequestContextOptions = Options<FastifyRequest>;

/** Set on an instance that has the plugin, and inherited by those inside it. */
const MOUNTED = Symbol.for('throughline.fastify.v1');

async function throughline(
  app: FastifyInstance,
  given: RequestContextOptions & RegisterOptions,
): Promise<void> {
  const { prefix: _prefix, logLevel: _logLevel, logSerializers: _logSerializers, ...options } = given;
  const policy = createPolicy('requestContext', options);
  healMiddie(app);

  function open(request: FastifyRequest, reply: FastifyReply, proceed: () => void): void {
    const route = stepsOf(request)?.config.url;
    const echo = (header: string, id: string): void => echoId(reply, header, id);
    serve(policy, { request, req: request.raw, res: reply.raw, route, echo }, () => proceed());
  }

  // A second mount waits for its hook, so that the first one's options hold.
  const logs = MOUNTED in app ? undefined : logControllerOf(app);
  Reflect.set(app, MOUNTED, true);
  if (logs !== undefined) return openEarly(app, logs, open);
  app.addHook('onRequest', (request, reply, done) => {
    healRoute(stepsOf(request));
    open(request, reply, done);
  });
}

/** Gives each request its context, and keeps every hook and handler in it: `app.register(requestContext, options)`. */
export const requestContext: FastifyPluginAsync<RequestContextOptions> = Object.assign(throughline, {
  // Its hook has to reach the routes beside it, not only those inside it.
  [Symbol.for('skip-override')]: true,
  [Symbol.for('fastify.display-name')]: 'throughline',
  [Symbol.for('plugin-meta')]: { name: 'throughline', fastify: '5.x' },
});
