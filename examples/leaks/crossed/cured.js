// bind() ties the callback to the request that made it, whoever calls it.
const fastq = require('fastq');
const { bind, current } = require('throughline');
const { exercise } = require('../exercise');

const payments = fastq((_customer, done) => setTimeout(done, 100), 1);

void exercise((req, res) => {
  const { customer } = req.params;
  payments.push(
    customer,
    bind(() => {
      console.log(`charged ${customer} in request ${current()?.id}`);
      res.end();
    }),
  );
});
