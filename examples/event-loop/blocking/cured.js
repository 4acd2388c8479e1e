// The same hash runs in the thread pool, so the health check is answered meanwhile, and there is no report.
const { pbkdf2 } = require('node:crypto');
const { promisify } = require('node:util');
const serve = require('./serve');

void serve((password) => promisify(pbkdf2)(password, 'salt', 1_000_000, 64, 'sha512'));
