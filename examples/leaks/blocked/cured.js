// The asynchronous form hashes in the thread pool.
const { pbkdf2 } = require('node:crypto');
const { promisify } = require('node:util');
const { exercise } = require('../exercise');

void exercise(async (req, res) => {
  const hash = await promisify(pbkdf2)(req.params.customer, 'salt', 600_000, 64, 'sha512');
  res.end(hash);
});
