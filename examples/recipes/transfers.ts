// The service that both transaction recipes run. Its repositories know nothing of transactions.
import express from 'express';
import { background, key } from 'throughline';
import { requestContext } from 'throughline/express';
import { host, log, port, setKeys, tenant } from './orders';

export interface Ledger {
  readonly entries: {
    add(account: string, cents: number): Promise<unknown>;
    count(account: string): Promise<number>;
  };
  readonly audit: { add(account: string, note: string): Promise<unknown> };
  readonly inTransaction: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

const step = key<string>('step', { log: true });

export function serveTransfers({ entries, audit, inTransaction }: Ledger): void {
  async function transfer(account: string, cents: number): Promise<number> {
    await entries.add(account, -cents);
    // It has no private keys, so it uses the pool, and its row stays whatever becomes of the transfer.
    void background('audit', () => audit.add(account, 'attempted'));
    await inTransaction(async () => {
      await audit.add(account, 'bonus');
      throw new Error('No bonus today.');
    }).catch(() => {});
    step.set('credit');
    if (cents > 100) throw new Error('Over the limit.');
    await entries.add(account, cents);
    return entries.count(account);
  }

  const app = express().use(requestContext({ setKeys }));
  app.post('/transfers/:cents', async (req, res) => {
    try {
      res.json(await inTransaction(() => transfer(tenant.require(), Number(req.params.cents))));
    } catch (error) {
      log.error(error);
      res.sendStatus(500);
    }
  });
  const server = app.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
}
