// What `throughline/register` builds on. Applications import index.ts.
export { discoverFastify } from './discover';
export { requestContext } from './plugin';
