// nextTick looks like a pause, but its queue is drained before the loop may turn.
const { exercise } = require('../exercise');

function retry(deadline, done) {
  if (Date.now() > deadline) return done();
  process.nextTick(retry, deadline, done);
}

void exercise((_req, res) => retry(Date.now() + 500, () => res.end()));
