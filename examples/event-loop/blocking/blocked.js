// The hash runs on the event loop, so the health check waits for it. The watchdog names the request and this line.
const { pbkdf2Sync } = require('node:crypto');
const serve = require('./serve');

void serve((password) => pbkdf2Sync(password, 'salt', 1_000_000, 64, 'sha512'));
