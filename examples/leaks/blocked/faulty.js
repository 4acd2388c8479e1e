// While one request hashes a password, no other can run.
const { pbkdf2Sync } = require('node:crypto');
const { exercise } = require('../exercise');

void exercise((req, res) => {
  const hash = pbkdf2Sync(req.params.customer, 'salt', 600_000, 64, 'sha512');
  res.end(hash);
});
