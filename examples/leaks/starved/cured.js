// setImmediate lets timers and I/O run between the tries.
const { exercise } = require('../exercise');

function retry(deadline, done) {
  if (Date.now() > deadline) return done();
  setImmediate(retry, deadline, done);
}

void exercise((_req, res) => retry(Date.now() + 500, () => res.end()));
