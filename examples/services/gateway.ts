// Faces the world: it believes no baggage, and tells the orders service alone about the request.
import type { AddressInfo } from 'node:net';
import express from 'express';
import { requestContext } from 'throughline/express';
import { propagate } from 'throughline/http';
import { tenant } from './keys';
import { startTelemetry } from './telemetry';

const log = startTelemetry('gateway');
const orders = process.env.ORDERS_URL!;
propagate({ to: [orders] });

const app = express().use(requestContext());

app.post('/shops/:shop/checkout', async (req, res) => {
  // A real gateway would take this from the session.
  tenant.set(req.params.shop);
  log.info('checking out');
  const answer = await fetch(`${orders}/orders`, { method: 'POST' });
  res.status(answer.status).json(await answer.json());
});

const server = app.listen(0, '127.0.0.1', () => {
  process.send!(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
