import { ServerResponse, type IncomingMessage, type RequestListener } from 'node:http';
import type { RequestHandler } from 'express';
import { scoped } from 'throughline';
import { WebSocketServer, type WebSocket } from 'ws';
import { findPrice } from './products';
import { log } from './telemetry';

export const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });

/** Sends an upgrade through the app, so that it meets the context and the session like any other request. */
export function upgradeThrough(
  app: RequestListener,
): (req: IncomingMessage, socket: unknown, head: Buffer) => void {
  return (req, _socket, head) => {
    const res = new ServerResponse(req);
    req.socket.on('error', () => res.destroy()).unshift(head);
    res.assignSocket(req.socket);
    res.on('finish', () => req.socket.destroySoon());
    app(req, res);
  };
}

async function quote(this: WebSocket, message: Buffer): Promise<void> {
  const sku = message.toString();
  try {
    this.send(JSON.stringify({ sku, ...(await findPrice(sku)) }));
    log.info({ sku }, 'quoted');
  } catch (error) {
    log.error(error);
    this.close(1011);
  }
}

/** A WebSocket that answers each product code with its price. */
export const quotes: RequestHandler = (req, res) => {
  if (req.headers.upgrade === undefined) return res.sendStatus(426);
  res.detachSocket(req.socket);
  return sockets.handleUpgrade(req, req.socket, Buffer.alloc(0), (socket) => {
    log.info('socket opened');
    socket.on('message', scoped('quote', quote));
    socket.on(
      'error',
      scoped('socket error', (error) => log.warn(error)),
    );
  });
};
