import { knex } from 'knex';
import { Pool } from 'pg';
import { log } from './telemetry';

const connectionString = process.env.DATABASE_URL;
// Small, so that requests wait for each other's connections, as they do on a busy server.
const max = 2;

/** Accounts use pg directly, and everything else uses knex. */
export const pool = new Pool({ connectionString, max });
export const db = knex({ client: 'pg', connection: connectionString, pool: { min: 0, max } });

db.on('query', ({ sql, bindings }: { sql: string; bindings?: unknown[] }) =>
  log.info({ sql, texts: bindings?.filter((value) => typeof value === 'string') }, 'query'),
);

export async function closeDatabase(): Promise<void> {
  await Promise.all([pool.end(), db.destroy()]);
}
