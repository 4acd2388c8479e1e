// The application behind every recipe. It knows nothing of any framework, and passes no id around.
import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { current, key, observe } from 'throughline';
import { pinoOptions } from 'throughline/logger';

export const port: number = Number(process.env.PORT ?? 3000);
export const host = '127.0.0.1';
export const log = pino(pinoOptions());
export const tenant = key<string>('tenant', { log: true, span: true, propagate: true });

observe({ end: ({ name }, { status, aborted }) => log.info({ route: name, status, aborted }, 'ended') });

export function setKeys({ headers }: { headers: IncomingHttpHeaders }): void {
  tenant.set(String(headers['x-tenant'] ?? 'guest'));
}

export interface Order {
  readonly id: string;
  readonly tenant: string;
}

/** The order `broken` fails, and `slow` waits until its client leaves. */
export async function loadOrder(id: string): Promise<Order> {
  log.info({ order: id }, 'loading');
  await sleep(id === 'slow' ? 60_000 : 10, undefined, { signal: current()?.signal });
  if (id === 'broken') throw new Error('The order cannot be read.');
  log.info({ order: id }, 'loaded');
  return { id, tenant: tenant.require() };
}
