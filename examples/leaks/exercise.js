const { once } = require('node:events');
const { get } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const express = require('express');
const { requestContext } = require('throughline/express');

const CUSTOMERS = ['alice', 'bob', 'carol'];

/** Serves `handler` at /orders/:customer, sends three requests at once, and exits. Each request's id is its customer. */
exports.exercise = async function exercise(handler, { patience = 30_000 } = {}) {
  const server = express().use(requestContext()).get('/orders/:customer', handler).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function send(customer) {
    const url = `http://127.0.0.1:${server.address().port}/orders/${customer}`;
    const request = get(url, { agent: false, headers: { 'x-request-id': customer } }, (res) => res.resume());
    return once(request, 'close');
  }
  await Promise.race([Promise.all(CUSTOMERS.map(send)), sleep(patience)]);
  await sleep(200);
  process.exit();
};
