// The benchmark's route in a Nest application: with no context, with ours, and with nestjs-cls doing the same job.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ModuleMetadata } from '@nestjs/common';
import type { Framework, Setup } from './variants';

const HEADER = 'x-request-id';

function serveNest(framework: Framework, imports: ModuleMetadata['imports']): Setup['serve'] {
  return async (work) => {
    const { Controller, Get, Module, Param } = await import('@nestjs/common');
    const { NestFactory } = await import('@nestjs/core');

    @Controller('orders')
    class OrdersController {
      @Get(':id')
      show(@Param('id') id: string): Promise<object> {
        return work(id);
      }
    }

    @Module({ imports, controllers: [OrdersController] })
    class AppModule {}

    const platform =
      framework === 'express'
        ? new (await import('@nestjs/platform-express')).ExpressAdapter()
        : new (await import('@nestjs/platform-fastify')).FastifyAdapter();
    const app = await NestFactory.create(AppModule, platform, { logger: ['error'] });
    return app.listen(0, '127.0.0.1');
  };
}

export const nestVariants = {
  'Nest, bare': async (framework: Framework): Promise<Setup> => ({ serve: serveNest(framework, []) }),

  async 'Nest, throughline'(framework: Framework): Promise<Setup> {
    await import('@nestjs/core');
    const { ThroughlineModule } = await import('throughline/nest');
    const { pinoOptions } = await import('throughline/logger');
    return {
      serve: serveNest(framework, [ThroughlineModule.forRoot()]),
      pino: pinoOptions(),
      logs: 'request_id',
    };
  },

  async 'Nest, nestjs-cls'(framework: Framework): Promise<Setup> {
    const { ClsModule, ClsServiceManager } = await import('nestjs-cls');
    const cls = ClsServiceManager.getClsService();
    const clsModule = ClsModule.forRoot({
      global: true,
      middleware: {
        mount: true,
        generateId: true,
        idGenerator: ({ headers }: IncomingMessage) =>
          (headers[HEADER] as string | undefined) ?? randomUUID(),
        setup: (_cls, _req, res: ServerResponse) => void res.setHeader(HEADER, cls.getId()),
      },
    });
    return {
      serve: serveNest(framework, [clsModule]),
      pino: { mixin: () => ({ request_id: cls.getId() }) },
      logs: 'request_id',
    };
  },
};
