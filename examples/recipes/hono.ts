import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { matchedRoutes } from 'hono/route';
import { setRoute } from 'throughline/http';
import { configure } from 'throughline/register';
import { host, loadOrder, log, port, setKeys } from './orders';

configure({ setKeys });

const orders = new Hono().get('/:id', async (c) => c.json(await loadOrder(c.req.param('id'))));

const app = new Hono();
app.use((c, next) => {
  // Middleware is listed with the method ALL.
  const route = matchedRoutes(c).find(({ method }) => method !== 'ALL');
  if (route !== undefined) setRoute(route.path);
  return next();
});
app.route('/orders', orders);
app.onError((error, c) => {
  log.error(error);
  return c.text('Internal Server Error', 500);
});

serve({ fetch: app.fetch, port, hostname: host }, (address) => log.info({ address }, 'listening'));
