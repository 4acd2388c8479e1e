// Through the package's own name, so that the build keeps one copy of the code.
export {
  outboundHeaders,
  propagate,
  requestContext,
  setRoute,
  withContext,
} from '@throughline/http/internal';
export type { Middleware } from './middleware';
export type { RequestContextOptions } from './options';
export type { Destination } from './outbound/destinations';
export type { PropagateOptions } from './outbound/propagate';
