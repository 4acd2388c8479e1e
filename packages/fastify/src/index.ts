export { requestContext, type RequestContextOptions } from './plugin';
