// A queue starts each task from the callback of the one before, so all run in the first request's context.
const fastq = require('fastq');
const { current } = require('throughline');
const { exercise } = require('../exercise');

const payments = fastq((_customer, done) => setTimeout(done, 100), 1);

void exercise((req, res) => {
  const { customer } = req.params;
  payments.push(customer, () => {
    console.log(`charged ${customer} in request ${current()?.id}`);
    res.end();
  });
});
