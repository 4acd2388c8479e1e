export { bindConsole } from './console';
export { logFields, type LogFields } from './fields';
export type { HoldOptions } from './hold/options';
export type { FieldNames, FieldOptions } from './layout';
export { pinoOptions } from './pino/options';
export type { RequestSummary } from './summary/line';
export { logRequests, type LogRequestsOptions } from './summary/log-requests';
export { bindWinston } from './winston/bind';
