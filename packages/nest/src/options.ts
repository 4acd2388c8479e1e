import type { IncomingHttpHeaders } from 'node:http';
import type { FactoryProvider, ModuleMetadata } from '@nestjs/common';
import { BOOLEAN, checkArgument } from '@throughline/core/internal';
import { createPolicy, type RequestContextOptions } from '@throughline/http/internal';

/** What the requests of Express and Fastify have in common. */
export interface PlatformRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
}

/** The options of `requestContext()`, and one more. `Req` is the request of the platform under Nest. */
export interface ThroughlineOptions<Req = PlatformRequest> extends RequestContextOptions<Req> {
  /** Whether a queue job or a microservice message may set keys flagged `propagate`. The default is false. */
  readonly trustMessages?: boolean;
}

export interface ThroughlineAsyncOptions<Req = PlatformRequest>
  extends
    Pick<ModuleMetadata, 'imports'>,
    Pick<FactoryProvider<ThroughlineOptions<Req>>, 'inject' | 'useFactory'> {}

export interface Settings {
  readonly http: RequestContextOptions<never>;
  readonly trustMessages: boolean;
}

export function checkSettings(caller: string, options: ThroughlineOptions<never> = {}): Settings {
  const { trustMessages = false, ...http } = options;
  checkArgument(caller, 'the option "trustMessages"', trustMessages, BOOLEAN);
  // The platform's adapter checks these too, but only once Nest is starting, which aborts the process at an error.
  createPolicy(caller, typeof options === 'object' ? http : options);
  return { http, trustMessages };
}
