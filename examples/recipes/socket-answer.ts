import type { WebSocket } from 'ws';
import { loadOrder, log } from './orders';

/** Answers a message that names an order. `ws` ignores what a listener returns, so this one never rejects. */
export function answerOn(socket: WebSocket): (id: Buffer) => Promise<void> {
  return (id) =>
    loadOrder(id.toString()).then(
      (order) => socket.send(JSON.stringify(order)),
      (error: unknown) => log.error(error),
    );
}
