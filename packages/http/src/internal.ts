// What the framework adapters build on. Applications import index.ts.
export { echoAtHead } from './echo';
export { getExchange } from './events';
export type { Exchange } from './exchange';
export { requestContext } from './middleware';
export type { NodeRequest, NodeResponse } from './node-types';
export { hasPolicy } from './option-conflicts';
export type { RequestContextOptions } from './options';
export { observeCalls } from './outbound/hooks';
export { outboundHeaders } from './outbound/outbound-headers';
export { propagate } from './outbound/propagate';
export { compilePolicy, createPolicy, type Policy } from './policy';
export { registerServers, serveRegistered, unregisterServers } from './register';
export { nameRoute, setRoute } from './route';
export { serve } from './serve';
export { hookServers, type ServerHook } from './server-hook';
export { withContext } from './with-context';
