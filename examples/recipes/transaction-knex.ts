import { db, inTransaction } from './knex';
import { serveTransfers } from './transfers';

serveTransfers({
  inTransaction,
  entries: {
    add: (account, cents) => db('entries').insert({ account, cents }),
    count: async (account) => (await db('entries').where({ account })).length,
  },
  audit: { add: (account, note) => db.insert({ account, note }).into('audit') },
});
