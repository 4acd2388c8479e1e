import Router from '@koa/router';
import Koa from 'koa';
import { setRoute } from 'throughline/http';
import { configure } from 'throughline/register';
import { host, loadOrder, log, port, setKeys } from './orders';

configure({ setKeys });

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
const server = app.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
