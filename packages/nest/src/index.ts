export { nestLogger } from './logger';
export { ThroughlineModule } from './module';
export type { ThroughlineAsyncOptions, ThroughlineOptions } from './options';
