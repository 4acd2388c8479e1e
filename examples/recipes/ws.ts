import { createServer } from 'node:http';
import { scoped } from 'throughline';
import { configure } from 'throughline/register';
import { WebSocketServer } from 'ws';
import { answerOn } from './socket-answer';
import { host, log, port, setKeys } from './orders';

configure({ setKeys });

const server = createServer((_req, res) => res.writeHead(426).end());

new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', scoped('order', answerOn(socket))),
);
server.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
