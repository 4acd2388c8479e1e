import knex, { type Knex } from 'knex';
import { key } from 'throughline';
import { delegate } from './delegate';

// Small, so that requests wait for each other's connections, as they do on a busy server.
const pool = knex({ client: 'pg', connection: process.env.DATABASE_URL, pool: { min: 0, max: 2 } });
const transaction = key<Knex.Transaction>('transaction');

/** What repositories use: the transaction that they are called in, or else the pool. */
export const db = delegate<Knex>(() => transaction.get() ?? pool);

/** Commits when `work` resolves, and rolls back if it throws. Inside another transaction it is a savepoint. */
export function inTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  return db.transaction((trx) => transaction.with(trx, work));
}
