export { requestContext, type RequestContextOptions } from './middleware';
