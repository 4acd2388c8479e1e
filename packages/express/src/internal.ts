// What `throughline/register` builds on. Applications import index.ts.
export { discoverExpress } from './discover';
export { requestContext } from './middleware';
