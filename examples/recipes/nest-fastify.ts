import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { requestContext } from 'throughline/fastify';
import { logger, OrdersModule } from './nest-module';
import { host, log, port, setKeys } from './orders';

const app = await NestFactory.create<NestFastifyApplication>(OrdersModule, new FastifyAdapter(), { logger });
await app.register(requestContext, { setKeys });

const server = await app.listen(port, host);
log.info({ address: server.address() }, 'listening');
