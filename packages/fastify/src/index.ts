// Through the package's own name, so that the build keeps one copy of the code.
export { requestContext } from '@throughline/fastify/internal';
export type { RequestContextOptions } from './plugin';
