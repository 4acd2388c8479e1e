// Requests that overlap share one load, which reads the tenant of the first.
const { setTimeout: sleep } = require('node:timers/promises');
const { key } = require('throughline');
const { exercise } = require('../exercise');

const tenant = key('tenant');
let pending;

async function loadPrices() {
  await sleep(200);
  return { owner: tenant.get() };
}

void exercise(async (req, res) => {
  tenant.set(req.params.customer);
  pending ??= loadPrices().finally(() => (pending = undefined));
  const prices = await pending;
  console.log(`showed ${req.params.customer} the prices of ${prices.owner}`);
  res.end();
});
