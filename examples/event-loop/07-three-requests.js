// One thread serves three requests in turns. Each callback finds its own request's context, with nothing passed to it.
const { createServer, get } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { current, key } = require('throughline');
const { requestContext } = require('throughline/http');

const user = key('user');
const context = requestContext();
const waits = { ann: 90, bob: 60, cat: 30 };

async function handle(req, res) {
  user.set(req.url.slice(1));
  console.log(`poll: ${current().id} starts for ${user.get()}`);
  await sleep(waits[user.get()]);
  console.log(`microtask: ${current().id} answers ${user.get()}`);
  res.end();
}

const server = createServer((req, res) => void context(req, res, () => handle(req, res)));

server.listen(0, '127.0.0.1', () => {
  let left = 3;
  for (const name of Object.keys(waits)) {
    const options = { agent: false, headers: { 'x-request-id': `id-${name}` } };
    get(`http://127.0.0.1:${server.address().port}/${name}`, options, (res) => {
      res.resume();
      if (--left === 0) server.close();
    });
  }
});
