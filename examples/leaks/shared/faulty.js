// One service object keeps the customer in a field. While a request waits, the next one replaces it.
const { setTimeout: sleep } = require('node:timers/promises');
const { exercise } = require('../exercise');

const invoices = {
  async send(customer) {
    this.customer = customer;
    await sleep(200);
    return `the invoice of ${this.customer}`;
  },
};

void exercise(async (req, res) => {
  const { customer } = req.params;
  console.log(`sent ${customer} ${await invoices.send(customer)}`);
  res.end();
});
