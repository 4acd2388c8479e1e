// Serves itself 1,000 requests, ten at a time, for the viewer's benchmark to trace.
const { stat } = require('node:fs/promises');
const { createServer, get } = require('node:http');
const { setImmediate: turn, setTimeout: sleep } = require('node:timers/promises');

const REQUESTS = 1000;
const CLIENTS = 10;

async function loadItem() {
  await turn();
  await stat(__filename);
}

const server = createServer(async (req, res) => {
  await sleep(1);
  await Promise.all([loadItem(), loadItem(), loadItem()]);
  await turn();
  res.end();
});

server.listen(0, '127.0.0.1', () => {
  let sent = 0;
  let answered = 0;
  function send() {
    get(`http://127.0.0.1:${server.address().port}/orders/${++sent}`, (res) =>
      res.resume().on('end', () => {
        if (++answered === REQUESTS) server.close();
        else if (sent < REQUESTS) send();
      }),
    );
  }
  for (let client = 0; client < CLIENTS; client++) send();
});
