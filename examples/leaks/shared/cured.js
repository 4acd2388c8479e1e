// A key has a value of its own in each request.
const { setTimeout: sleep } = require('node:timers/promises');
const { key } = require('throughline');
const { exercise } = require('../exercise');

const customerKey = key('customer');

const invoices = {
  async send(customer) {
    customerKey.set(customer);
    await sleep(200);
    return `the invoice of ${customerKey.get()}`;
  },
};

void exercise(async (req, res) => {
  const { customer } = req.params;
  console.log(`sent ${customer} ${await invoices.send(customer)}`);
  res.end();
});
