import type { Installed } from './install';
import { findHookOwner } from './rewrite/header';

/** The checker that a preload has installed, if one has. */
export function findInstalled(): Installed | undefined {
  return findHookOwner() as Installed | undefined;
}
