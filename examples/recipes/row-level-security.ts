// Connect as a role that is no superuser and has no BYPASSRLS. The policy is in row-level-security.sql.
import express from 'express';
import { requestContext } from 'throughline/express';
import { db, inTransaction } from './knex';
import { host, log, port, setKeys, tenant } from './orders';

function asTenant<Result>(work: () => Promise<Result>): Promise<Result> {
  return inTransaction(async () => {
    // `true` makes it end with the transaction, so the connection goes back to the pool with no tenant.
    await db.raw(`SELECT set_config('app.tenant', ?, true)`, [tenant.require()]);
    return work();
  });
}

// No query names the tenant.
const notes = {
  add: (note: object) => db('notes').insert(note),
  list: () => db('notes').pluck<string[]>('body'),
};

const app = express().use(requestContext({ setKeys }), express.json());
app.post('/notes', async (req, res) => {
  try {
    res.json(await asTenant(() => notes.add(req.body).then(notes.list)));
  } catch (error) {
    log.error(error);
    res.sendStatus(403);
  }
});
// A route that forgets asTenant() sees nothing.
app.get('/notes', async (_req, res) => void res.json(await notes.list()));
const server = app.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
