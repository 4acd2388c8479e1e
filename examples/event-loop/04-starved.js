// The tick queue drains before the loop turns, so a tick that queues a tick keeps finished I/O waiting.
const { stat } = require('node:fs');

let slices = 0;
stat(__filename, () => console.log(`poll: the I/O ran after ${slices} of 200 slices`));

function work() {
  for (const until = performance.now() + 1; performance.now() < until;);
  if (++slices < 200) process.nextTick(work);
}
work();
