import { createServer } from 'node:http';
import Router from '@koa/router';
import Koa from 'koa';
import { requestContext, setRoute } from 'throughline/http';
import { host, loadOrder, log, port, setKeys } from './orders';

const router = new Router({ prefix: '/orders' });
router.use((ctx, next) => {
  const route = ctx.matched?.findLast((layer) => layer.methods.length > 0);
  if (route !== undefined) setRoute(String(route.path));
  return next();
});
router.get('/:id', async (ctx) => {
  ctx.body = await loadOrder(ctx.params.id!);
});

const app = new Koa().use(router.routes());
app.on('error', (error: unknown) => log.error(error));

// Around Koa and not inside it, so that Koa's own error handling is in the request too.
const context = requestContext({ setKeys });
const handle = app.callback();
const server = createServer((req, res) => void context(req, res, () => handle(req, res)));
server.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
