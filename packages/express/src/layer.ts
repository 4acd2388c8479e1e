// The private shapes of Express's router that healing and route names depend on.
import type { Application, Request, Response } from 'express';

export type Next = (error?: unknown) => void;
export type RoutePath = string | RegExp | readonly RoutePath[];

export interface Match {
  readonly path: string;
  readonly params: Readonly<Record<string, string | string[] | undefined>>;
  /** From router 2.3. */
  readonly pattern?: RoutePath;
}

/** A mounted middleware, a route, or one handler of a route. */
export interface Layer extends Partial<Match> {
  /** The name that `handle` had when it was mounted. */
  readonly name: string;
  readonly handle: Function & { readonly stack?: readonly Layer[] };
  readonly route?: { readonly path: RoutePath };
  /** Express 5. */
  readonly slash?: boolean;
  readonly matchers?: readonly Function[];
  /** From router 2.3. */
  readonly rawPath?: RoutePath;
  /** Express 4. */
  readonly regexp?: RegExp & { readonly fast_slash: boolean };
  /** Before router 2.3, it returns true and leaves the match on the layer. */
  match(path: string): Match | boolean;
}

export type HandleRequest = (this: Layer, req: Request, res: Response, next: Next) => void;
export type HandleError = (this: Layer, error: unknown, req: Request, res: Response, next: Next) => void;

export function layersOf(app: Application | undefined): readonly Layer[] {
  // On Express 4, reading `router` throws.
  const routers = app as undefined | { _router?: Layer['handle']; router?: Layer['handle'] };
  return (routers?._router ?? routers?.router)?.stack ?? [];
}

/** The layers of a router, or of an app that a router mounted. */
export function layersIn(handle: Layer['handle']): readonly Layer[] {
  return handle.stack ?? layersOf(handle as unknown as Application);
}

/** An app hides another that it mounts in a closure of this name. */
export const MOUNTED_APP = 'mounted_app';

/** Whether the layer takes a prefix off the path, as `app.use('/api', ...)` does. */
export function isMount(layer: Layer): boolean {
  // The handlers of a route are layers too; they alone have a `method`, which may be undefined.
  return !(layer.slash ?? layer.regexp!.fast_slash) && layer.route === undefined && !('method' in layer);
}

export function matchOf(layer: Layer, path: string): Match | undefined {
  const scratch = Object.create(layer) as Layer & Match;
  try {
    const match = scratch.match(path);
    return match === true ? scratch : match || undefined;
  } catch {
    // A parameter that cannot be decoded is no match.
    return undefined;
  }
}
