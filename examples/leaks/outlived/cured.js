// detach() starts the shared flusher in no request.
const { current, detach } = require('throughline');
const { exercise } = require('../exercise');

let flusher;

function flush() {
  console.log(`flushed metrics in request ${current()?.id}`);
}

void exercise((_req, res) => {
  flusher ??= detach(() => setInterval(flush, 80));
  res.end();
});
