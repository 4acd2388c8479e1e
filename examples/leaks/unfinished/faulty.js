// One path never releases the lock, so the requests behind it wait for good.
const { exercise } = require('../exercise');

let released = Promise.resolve();

function lock() {
  const previous = released;
  let release;
  released = new Promise((resolve) => (release = resolve));
  return previous.then(() => release);
}

async function handler(_req, res) {
  const release = await lock();
  const inStock = false;
  if (!inStock) return res.sendStatus(409);
  res.end();
  release();
}

void exercise(handler, { patience: 1000 });
