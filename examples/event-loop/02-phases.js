// One turn of libuv's loop: timers, pending callbacks, idle and prepare, poll, check, close callbacks.
// JavaScript can ask for four of the six. Each callback here asks for the next.
const { stat } = require('node:fs');
const { connect, createServer } = require('node:net');

const server = createServer().listen(0, '127.0.0.1', () => {
  const socket = connect(server.address().port, '127.0.0.1', () => {
    setTimeout(() => {
      console.log('timers: a timer is due');
      stat(__filename, () => {
        console.log('poll: I/O has finished');
        setImmediate(() => {
          console.log('check: an immediate');
          socket.destroy().on('close', () => console.log('close: a socket has closed'));
          server.close();
        });
      });
    }, 1);
  });
});
