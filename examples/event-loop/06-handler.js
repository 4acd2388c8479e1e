// A handler is itself an I/O callback, in the poll phase. So its immediate always beats its timer.
const { createServer, get } = require('node:http');

const server = createServer((req, res) => {
  setTimeout(() => {
    console.log('timers: setTimeout');
    res.end();
  }, 0);
  setImmediate(() => console.log('check: setImmediate'));
  void Promise.resolve().then(() => console.log('microtask: promise'));
  process.nextTick(() => console.log('nextTick: process.nextTick'));
  console.log('poll: the handler');
});

server.listen(0, '127.0.0.1', () => {
  get(`http://127.0.0.1:${server.address().port}/`, { agent: false }, (res) => {
    res.resume();
    server.close();
  });
});
