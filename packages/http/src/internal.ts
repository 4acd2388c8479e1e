// What the framework adapters build on. Applications import index.ts.
export { echoAtHead } from './echo';
export { exchangeOf } from './events';
export type { Exchange } from './exchange';
export { requestContext } from './middleware';
export type { NodeRequest } from './node-types';
export type { RequestContextOptions } from './options';
export { observeCalls } from './outbound/hooks';
export { outboundHeaders } from './outbound/outbound-headers';
export { propagate } from './outbound/propagate';
export { createPolicy } from './policy';
export { nameRoute, setRoute } from './route';
export { serve } from './serve';
export { withContext } from './with-context';
