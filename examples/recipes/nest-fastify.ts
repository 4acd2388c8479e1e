import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { requestContext } from 'throughline/fastify';
import { logger, OrdersModule } from './nest-module';
import { host, log, port, setKeys } from './orders';

const adapter = new FastifyAdapter();
await adapter.register(requestContext, { setKeys });
const app = await NestFactory.create(OrdersModule, adapter, { logger });

const server = await app.listen(port, host);
log.info({ address: server.address() }, 'listening');
