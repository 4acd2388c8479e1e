// Starts the gateway, the orders service and its worker, and sends one request through them.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startReceiver } from './receiver';

/** Returns the address that the service listens on. */
async function startService(file: string): Promise<string> {
  const child = fork(join(__dirname, file));
  child.once('exit', (status) => process.exit(status ?? 1));
  const [url] = await once(child, 'message');
  return url;
}

async function main(): Promise<void> {
  process.env.OTEL_EXPORTER_OTLP_ENDPOINT ??= await startReceiver();
  process.env.ORDERS_URL = await startService('orders.ts');
  const checkout = `${await startService('gateway.ts')}/shops/acme/checkout`;
  console.log(`Send more with: curl -X POST ${checkout}\nStop with Ctrl+C.`);
  await fetch(checkout, { method: 'POST' });
}

void main();
