// The tenant is read before the work is shared, and only requests of that tenant share it.
const { setTimeout: sleep } = require('node:timers/promises');
const { key } = require('throughline');
const { exercise } = require('../exercise');

const tenant = key('tenant');
const pending = new Map();

async function loadPrices(owner) {
  await sleep(200);
  pending.delete(owner);
  return { owner };
}

void exercise(async (req, res) => {
  tenant.set(req.params.customer);
  const owner = tenant.get();
  if (!pending.has(owner)) pending.set(owner, loadPrices(owner));
  const prices = await pending.get(owner);
  console.log(`showed ${req.params.customer} the prices of ${prices.owner}`);
  res.end();
});
