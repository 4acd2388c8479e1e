import DataLoader from 'dataloader';
import express from 'express';
import { buildSchema } from 'graphql';
import { createHandler } from 'graphql-http/lib/use/express';
import { key } from 'throughline';
import { requestContext } from 'throughline/express';
import { host, loadOrder, log, port, setKeys, type Order } from './orders';

// Every operation has the same route, so its name goes in a key.
const operation = key<string | undefined>('operation', { log: true, span: true });
// One loader for each request: a shared one would run a whole batch as the first request that joined it.
const orders = key<DataLoader<string, Order>>('orders');

function loadBatch(ids: readonly string[]): Promise<Order[]> {
  log.info({ ids }, 'batch');
  return Promise.all(ids.map(loadOrder));
}

const graphql = createHandler({
  schema: buildSchema('type Order { id: ID!, tenant: String! } type Query { order(id: ID!): Order }'),
  rootValue: { order: ({ id }: { id: string }) => orders.require().load(id) },
  onSubscribe(_request, { operationName }) {
    operation.set(operationName ?? undefined);
    orders.set(new DataLoader(loadBatch));
  },
});

const app = express().use(requestContext({ setKeys })).all('/graphql', graphql);
const server = app.listen(port, host, () => log.info({ address: server.address() }, 'listening'));
