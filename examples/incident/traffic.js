// Three tenants use server.js for 2 minutes. Order 13 is asked for once.
const { setTimeout: sleep } = require('node:timers/promises');

const origin = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const until = Date.now() + 120_000;

async function get(path, headers) {
  await (await fetch(origin + path, { headers })).arrayBuffer();
}

async function browse(tenant) {
  while (Date.now() < until) {
    for (const path of ['/orders/7', '/orders/8', '/report']) await get(path, { 'x-tenant': tenant });
    await sleep(40);
  }
}

void get('/orders/13', { 'x-tenant': 'globex', 'x-request-id': '7f3a9c' });
for (const tenant of ['acme', 'globex', 'initech']) void browse(tenant);
