// Through the package's own name, so that the build keeps one copy of the code.
export { requestContext } from '@throughline/express/internal';
export type { RequestContextOptions } from './middleware';
