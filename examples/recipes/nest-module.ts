// An ordinary Nest module: its providers stay singletons, and read the request from the context.
import { Controller, Get, Inject, Injectable, Module, Param } from '@nestjs/common';
import type { LoggerService, MiddlewareConsumer, NestModule } from '@nestjs/common';
import { loadOrder, log, type Order } from './orders';

@Injectable()
class OrdersService {
  find(id: string): Promise<Order> {
    return loadOrder(id);
  }
}

@Controller('orders')
class OrdersController {
  @Inject(OrdersService) private readonly orders!: OrdersService;

  @Get(':id')
  show(@Param('id') id: string): Promise<Order> {
    return this.orders.find(id);
  }
}

function audit(_req: unknown, _res: unknown, next: () => void): void {
  log.info('audited');
  next();
}

@Module({ controllers: [OrdersController], providers: [OrdersService] })
export class OrdersModule implements NestModule {
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(audit).forRoutes(OrdersController);
  }
}

/** Nest's own lines, such as an unhandled exception, go through pino and so carry the request. */
export const logger: LoggerService = {
  log: (message: unknown) => log.debug(message),
  warn: (message: unknown) => log.warn(message),
  error: (message: unknown) => log.error(message),
};
