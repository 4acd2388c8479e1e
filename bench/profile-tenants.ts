// A server whose tenants share one function, in slices of 1 ms. It profiles itself, and sends its parent the result.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as turn } from 'node:timers/promises';
import { key } from 'throughline';
import { profile } from 'throughline/debug';
import { requestContext } from 'throughline/http';

const tenant = key<string>('tenant');
const context = requestContext();

function work(): void {
  for (const end = performance.now() + 1; performance.now() < end;);
}

const server = createServer((req, res) =>
  context(req, res, async () => {
    await turn();
    tenant.set(req.url!.slice(1));
    work();
    res.end();
  }),
);

server.listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port));
process.on('message', async (duration: number) => process.send!(await profile({ duration, by: [tenant] })));
process.on('disconnect', () => process.exit());
