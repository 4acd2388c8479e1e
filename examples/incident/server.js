// The server of docs/incident.md. One tenant's report is slow, and one order fails.
const express = require('express');
const pino = require('pino');
const { key } = require('throughline');
const { allowAttach } = require('throughline/debug');
const { requestContext } = require('throughline/express');
const { logRequests, pinoOptions } = require('throughline/logger');

const tenant = key('tenant', { log: true });
const log = pino(pinoOptions({ level: 'info', hold: { level: 'debug' } }));
logRequests(log);
allowAttach();

function sendReport(_req, res) {
  const rows = Array.from({ length: tenant.get() === 'acme' ? 6000 : 300 }, (_, id) => id);
  const unique = [];
  for (const row of rows) if (!unique.includes(row)) unique.push(row);
  res.json({ rows: unique.length });
}

const app = express();
app.use(requestContext());
app.use((req, _res, next) => {
  tenant.set(req.get('x-tenant'));
  next();
});

app.get('/report', sendReport);

app.get('/orders/:id', async (req, res) => {
  const currency = req.params.id === '13' ? 'XTS' : 'EUR';
  log.debug({ currency }, 'loaded the order');
  await new Promise((resolve) => setTimeout(resolve, 5));
  if (currency !== 'EUR') throw new Error('no exchange rate');
  res.json({ currency });
});

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', () =>
  log.info({ port: server.address().port }, 'listening'),
);
