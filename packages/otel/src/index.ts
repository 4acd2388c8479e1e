export { bridge, type BridgeOptions } from './bridge';
export { contextSpanProcessor, type ContextSpanProcessor } from './processor';
export { span } from './span';
