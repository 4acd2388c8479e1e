import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { requestContext } from 'throughline/express';
import { logger, OrdersModule } from './nest-module';
import { host, log, port, setKeys } from './orders';

const app = await NestFactory.create(OrdersModule, new ExpressAdapter(), { logger });
app.use(requestContext({ setKeys }));

const server = await app.listen(port, host);
log.info({ address: server.address() }, 'listening');
