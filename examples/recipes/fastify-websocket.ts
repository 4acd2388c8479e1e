import websocket from '@fastify/websocket';
import Fastify from 'fastify';
import { scoped } from 'throughline';
import { requestContext } from 'throughline/fastify';
import { host, log, port, setKeys } from './orders';
import { answerOn } from './socket-answer';

const app = Fastify();
await app.register(requestContext, { setKeys });
await app.register(websocket);
app.get(
  '/live',
  { websocket: true },
  (socket) => void socket.on('message', scoped('order', answerOn(socket))),
);

await app.listen({ port, host });
log.info({ address: app.server.address() }, 'listening');
