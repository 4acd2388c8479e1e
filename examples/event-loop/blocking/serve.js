// Serves a login route beside a health check, calls both at once, and prints the order of their answers.
const { createServer } = require('node:http');
const { once } = require('node:events');
const { requestContext } = require('throughline/http');
const { watchLoop } = require('throughline/loop');

module.exports = async function serve(hashPassword) {
  const watchdog = watchLoop();
  const enterContext = requestContext();
  const server = createServer((req, res) => enterContext(req, res, () => route(req, res)));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const healthChecks = [];

  function call(path, id) {
    return fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers: { 'x-request-id': id } });
  }

  async function route(req, res) {
    if (req.url === '/login') {
      healthChecks.push(call('/health', 'health-2'));
      await hashPassword('correct horse');
    }
    console.log(`answered ${req.url}`);
    res.end();
  }

  await call('/health', 'health-1');
  await call('/login', 'login-1');
  await Promise.all(healthChecks);
  watchdog.stop();
  server.close();
};
