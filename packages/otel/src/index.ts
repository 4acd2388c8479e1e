export { bridge, type BridgeOptions } from './bridge';
export { span } from './span';
