export { bindConsole } from './console';
export { logFields, type LogFields } from './fields';
export type { FieldNames, FieldOptions } from './layout';
export { pinoOptions } from './pino/options';
export { bindWinston } from './winston/bind';
