// The private shapes of Express's router that healing and route names depend on.
import { reportMoved } from '@throughline/core/internal';
import type { Application, Request, Response } from 'express';

export type Next = (error?: unknown) => void;
export type RoutePath = string | RegExp | readonly RoutePath[];

export interface Match {
  readonly path: string;
  readonly params: Readonly<Record<string, string | string[] | undefined>>;
  /** From router 2.3. */
  readonly pattern?: RoutePath;
}

export interface Route {
  readonly path: RoutePath;
  readonly stack?: readonly Layer[];
}

/** A mounted middleware, a route, or one handler of a route. */
export interface Layer {
  /** The name that `handle` had when it was mounted. */
  readonly name?: string;
  readonly handle?: Function & { readonly stack?: readonly Layer[] };
  readonly route?: Route;
  /** From router 2.3. */
  readonly rawPath?: RoutePath;
  /** Express 4. */
  readonly regexp?: RegExp;
  /** Before router 2.3, it returns true and leaves the match on the layer. */
  match?(path: string): Match | boolean;
}

export type HandleRequest = (this: Layer, req: Request, res: Response, next: Next) => void;
export type HandleError = (this: Layer, error: unknown, req: Request, res: Response, next: Next) => void;

/** An app hides another that it mounts in a closure of this name. */
export const MOUNTED_APP = 'mounted_app';

export function layerName(layer: Layer): string | undefined {
  return layer.name ?? layer.handle?.name;
}

/** The layers of an app or a router; none for anything else. */
export function findLayers(owner: Application | Layer['handle']): readonly Layer[] {
  const fields = owner as undefined | (Record<'_router' | 'router', Layer['handle']> & Layer['handle']);
  try {
    return fields?.stack ?? (fields?._router ?? fields?.router)?.stack ?? [];
  } catch {
    // On Express 4, reading `router` throws.
    return [];
  }
}

/** Matches on a copy, so that the layer is left as it was. */
export function matchLayer(layer: Layer, path: string): Match | undefined {
  if (layer.match === undefined) {
    reportMoved("The `match` of Express's layers", 'a mount may be named "/*"');
    return undefined;
  }
  const copy = Object.create(layer) as Match;
  try {
    const match = layer.match.call(copy, path);
    return match === true ? copy : match || undefined;
  } catch {
    // A parameter that cannot be decoded is no match.
    return undefined;
  }
}
