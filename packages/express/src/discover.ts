// Finds Express in a program that never mounts our middleware, even where it is bundled or wrapped in another handler.
import { getExchange } from '@throughline/http/internal';
import type { Request, Response } from 'express';
import { followRequest } from './heal';
import { steadyShapes } from './shapes';

/** Every Express app sets `res.locals` before its first middleware. */
function setLocals(this: Response, value: unknown): void {
  Object.defineProperty(this, 'locals', { value, writable: true, enumerable: true, configurable: true });
  const req = this.req as Request | undefined;
  const exchange = req?.app && getExchange(req);
  if (exchange === undefined) return;
  steadyShapes(req!, this);
  followRequest(exchange, req!);
}

/** Heals and names the Express requests that a server has given a context. Returns the function that undoes this. */
export function discoverExpress(): () => void {
  const prototypes = [
    process.getBuiltinModule('node:http').ServerResponse.prototype,
    process.getBuiltinModule('node:http2').Http2ServerResponse.prototype,
  ].filter((prototype) => !('locals' in prototype));
  for (const prototype of prototypes)
    Object.defineProperty(prototype, 'locals', { configurable: true, set: setLocals });
  return () => {
    for (const prototype of prototypes) Reflect.deleteProperty(prototype, 'locals');
  };
}
