// The first request starts the flusher for all of them, which then logs under its id for ever.
const { current } = require('throughline');
const { exercise } = require('../exercise');

let flusher;

function flush() {
  console.log(`flushed metrics in request ${current()?.id}`);
}

void exercise((_req, res) => {
  flusher ??= setInterval(flush, 80);
  res.end();
});
