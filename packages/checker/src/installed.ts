import type { Installed } from './install';
import { HOOK } from './rewrite/protocol';

/** The checker that a preload has installed, if one has. */
export function findInstalled(): Installed | undefined {
  return Reflect.get(globalThis, Symbol.for(HOOK));
}
