import { createServer, ServerResponse } from 'node:http';
import { scoped } from 'throughline';
import { requestContext } from 'throughline/http';
import { WebSocketServer } from 'ws';
import { answerOn } from './socket-answer';
import { host, log, port, setKeys } from './orders';

const server = createServer((_req, res) => res.writeHead(426).end());
const context = requestContext({ setKeys });

new WebSocketServer({ server }).on('connection', (socket, req) =>
  context(req, new ServerResponse(req), () => socket.on('message', scoped('order', answerOn(socket)))),
);
server.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
