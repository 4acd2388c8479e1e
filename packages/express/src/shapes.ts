import type { Request, Response } from 'express';

// Express swaps the prototypes of `req` and `res`. Before V8 13 (Node 24), each property added after that gives the
// object a new hidden class of its own, and every later access, in Node's code too, misses its inline cache.
const HAS_UNSTABLE_SHAPES = Number.parseInt(process.versions.v8) < 13;

function makeDictionary<Target extends object>(target: Target, property: keyof Target): void {
  // On HTTP/2 it is an accessor of the prototype.
  if (!Object.hasOwn(target, property)) return;
  const value = target[property];
  delete target[property];
  target[property] = value;
}

/** Deleting a property turns an object into a hash table, whose one hidden class all requests share. */
export function steadyShapes(req: Request, res: Response): void {
  if (!HAS_UNSTABLE_SHAPES) return;
  makeDictionary(req, 'complete');
  makeDictionary(res, 'sendDate');
}
