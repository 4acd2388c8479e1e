import { createClient, type RedisClientType } from 'redis';
import { log } from './telemetry';

export type Redis = RedisClientType;

export async function connectRedis(): Promise<Redis> {
  const client: Redis = createClient({ url: process.env.REDIS_URL });
  await client.on('error', (error: unknown) => log.error(error)).connect();
  return client;
}
