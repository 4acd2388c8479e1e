import * as Sentry from '@sentry/node';
import express, { type ErrorRequestHandler } from 'express';
import { key } from 'throughline';
import { requestContext } from 'throughline/express';
import { host, loadOrder, log, port, setKeys } from './orders';

const sentryTraceId = key<string | undefined>('sentry_trace_id', { log: true });

const app = express().use(
  requestContext({
    setKeys(req) {
      setKeys(req);
      sentryTraceId.set(Sentry.getTraceData()['sentry-trace']?.split('-')[0]);
    },
  }),
);
app.get('/orders/:id', async (req) => {
  const order = await loadOrder(req.params.id);
  throw new Error(`Order ${order.id} has no address.`);
});

// Sentry has captured the error by now.
const onError: ErrorRequestHandler = (error, _req, res, _next) => {
  log.error(error);
  res.sendStatus(500);
};
const server = app
  .use(onError)
  .listen(port, host, () => log.info({ address: server.address() }, 'listening'));
