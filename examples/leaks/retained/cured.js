// Inside detach(), the reactions on the pending promise refer to no request.
const { setTimeout: sleep } = require('node:timers/promises');
const { detach, key } = require('throughline');
const { exercise } = require('../exercise');

const basket = key('basket');
const shutdown = new Promise((resolve) => process.once('SIGTERM', resolve));

function loadPrices() {
  return Promise.race([shutdown, sleep(5)]);
}

void exercise(async (_req, res) => {
  basket.set(Buffer.alloc(1024 * 1024));
  await detach(loadPrices);
  res.end();
});
