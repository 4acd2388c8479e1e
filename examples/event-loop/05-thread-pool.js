// fs, crypto, zlib and dns.lookup share a pool of four threads. Sockets need none: the OS watches them.
const { pbkdf2 } = require('node:crypto');
const { lookup } = require('node:dns');
const { stat } = require('node:fs');
const { connect, createServer } = require('node:net');
const { gzip } = require('node:zlib');

const hash = ['password', 'salt', 300_000, 32, 'sha256'];

const server = createServer().listen(0, '127.0.0.1', () => {
  pbkdf2(...hash, () => console.log('poll: hash 1'));
  pbkdf2(...hash, () => console.log('poll: hash 2'));
  pbkdf2(...hash, () => console.log('poll: hash 3'));
  pbkdf2(...hash, () => console.log('poll: hash 4'));
  // Every thread is taken, so these wait, however small they are.
  stat(__filename, () => console.log('poll: fs.stat'));
  gzip('text', () => console.log('nextTick: zlib.gzip, whose stream ends in a tick'));
  lookup('localhost', () => console.log('poll: dns.lookup'));
  // This does not.
  const socket = connect(server.address().port, '127.0.0.1', () => {
    console.log('poll: a socket connected');
    socket.end();
    server.close();
  });
});
