// Starts PostgreSQL, Redis, the web server and the worker on loopback, and stops them in the reverse order.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startPostgres, startRedis } from '../../scripts/services';

const stops: Array<() => Promise<unknown>> = [];
const stopAsked = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
});

function startProgram(file: string, env: NodeJS.ProcessEnv): Promise<void> {
  const child = spawn(process.execPath, [...process.execArgv, join(__dirname, 'app', file)], {
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const exited = once(child, 'exit').then(([status]) => {
    if (status !== 0) process.exitCode = 1;
  });
  stops.push(() => (child.kill(), exited));
  return exited;
}

async function serve(): Promise<void> {
  const postgres = await startPostgres({ detached: true });
  stops.push(postgres.stop);
  const redis = await startRedis({ detached: true });
  stops.push(redis.stop);

  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  await startProgram('migrate.ts', env);
  if (process.exitCode) return;
  await Promise.race([stopAsked, startProgram('worker.ts', env), startProgram('web.ts', env)]);
}

void serve().finally(async () => {
  for (const stop of stops.toReversed()) await stop();
});
