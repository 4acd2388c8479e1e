// The cure: an immediate waits for the next turn of the loop, so I/O gets in between two slices.
const { stat } = require('node:fs');

let slices = 0;
stat(__filename, () => console.log(`poll: the I/O ran after ${slices} of 200 slices`));

function work() {
  for (const until = performance.now() + 1; performance.now() < until;);
  if (++slices < 200) setImmediate(work);
}
work();
