import { EventEmitter } from 'node:events';
import type { RequestHandler } from 'express';
import { bind } from 'throughline';
import type { Redis } from './redis';
import { SHIPPED_CHANNEL } from './shipping';
import { log, tenant } from './telemetry';

const HEARTBEAT_MS = 15_000;

/** Server-sent events: tells a tenant of its shipments until it leaves. */
export async function events(subscriber: Redis): Promise<RequestHandler> {
  const shipments = new EventEmitter().setMaxListeners(0);
  await subscriber.subscribe(SHIPPED_CHANNEL, (message) => {
    const shipment = JSON.parse(message);
    shipments.emit(`to ${shipment.tenant}`, shipment.sku);
  });

  return (_req, res) => {
    function send(text: string): void {
      res.write(`${text}\n\n`);
      res.flush();
    }
    // An emitter calls its listeners in the context of whoever emits, so this one takes its own along.
    const tell = bind((sku: string) => {
      log.info({ sku }, 'event sent');
      send(`data: ${JSON.stringify({ sku })}`);
    });
    const topic = `to ${tenant.require()}`;
    const heartbeat = setInterval(send, HEARTBEAT_MS, ': still here');
    shipments.on(topic, tell);
    res.on('close', () => {
      clearInterval(heartbeat);
      shipments.off(topic, tell);
      log.info('listener left');
    });
    res.type('text/event-stream');
    send(': ready');
  };
}
