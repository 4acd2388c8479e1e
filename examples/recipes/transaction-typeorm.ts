import { key } from 'throughline';
import { DataSource, EntitySchema, Repository, type EntityManager } from 'typeorm';
import { delegate } from './delegate';
import { serveTransfers } from './transfers';

const columns = { id: { type: 'int', primary: true, generated: true }, account: { type: 'text' } } as const;
const Entry = new EntitySchema<{ id: number; account: string; cents: number }>({
  name: 'entries',
  columns: { ...columns, cents: { type: 'int' } },
});
const Audit = new EntitySchema<{ id: number; account: string; note: string }>({
  name: 'audit',
  columns: { ...columns, note: { type: 'text' } },
});

const url = process.env.DATABASE_URL;
const source = await new DataSource({
  type: 'postgres',
  url,
  poolSize: 2,
  entities: [Entry, Audit],
}).initialize();

const transaction = key<EntityManager>('transaction');
const manager = delegate(() => transaction.get() ?? source.manager);

function inTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  return manager.transaction((inner) => transaction.with(inner, work));
}

// In place of source.getRepository(), whose repositories always use the pool.
const entries = new Repository(Entry, manager);
const audit = new Repository(Audit, manager);

serveTransfers({
  inTransaction,
  entries: {
    add: (account, cents) => entries.save({ account, cents }),
    count: (account) => entries.createQueryBuilder().where({ account }).getCount(),
  },
  audit: { add: (account, note) => audit.insert({ account, note }) },
});
