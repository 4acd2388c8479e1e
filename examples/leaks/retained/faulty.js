// Each request races against a promise that stays pending, whose list of reactions keeps every one of them.
const { setTimeout: sleep } = require('node:timers/promises');
const { key } = require('throughline');
const { exercise } = require('../exercise');

const basket = key('basket');
const shutdown = new Promise((resolve) => process.once('SIGTERM', resolve));

function loadPrices() {
  return Promise.race([shutdown, sleep(5)]);
}

void exercise(async (_req, res) => {
  basket.set(Buffer.alloc(1024 * 1024));
  await loadPrices();
  res.end();
});
