import { nameRoute, type Exchange } from '@throughline/http/internal';
import type { Application, Request } from 'express';
import { findLayers, layerName, matchLayer, MOUNTED_APP, type Layer, type Route } from './layer';
import { formatPath, mountPattern, UNKNOWN_MOUNT } from './mount-pattern';

/** A mount that the request is inside. `baseUrl` is all that has been taken off the path so far. */
interface Mount {
  readonly parent: Mount | undefined;
  /** Missing for the mounts that the request had entered before we saw it. */
  readonly layer: Layer | undefined;
  readonly baseUrl: string;
}

function listAppsFromTop(app: Application | undefined): Application[] {
  return app === undefined ? [] : [...listAppsFromTop((app as { parent?: Application }).parent), app];
}

/** Searches the app for mounts that lead to `baseUrl`. */
function findMount(
  layers: readonly Layer[],
  apps: readonly Application[],
  baseUrl: string,
  parent?: Mount,
): Mount | undefined {
  const taken = parent?.baseUrl ?? '';
  if (taken === baseUrl) return parent;
  for (const layer of layers) {
    const isApp = layerName(layer) === MOUNTED_APP;
    const inner = findLayers(isApp ? apps[0] : layer.handle);
    const match = layer.route === undefined ? matchLayer(layer, baseUrl.slice(taken.length)) : undefined;
    if (match === undefined) continue;
    const mount = match.path ? { parent, layer, baseUrl: taken + match.path } : parent;
    const found = findMount(inner, isApp ? apps.slice(1) : apps, baseUrl, mount);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** `undefined` if the request was not seen to enter one of the mounts. */
function joinMounts(mount: Mount | undefined): string | undefined {
  if (mount === undefined) return '';
  const { parent, layer, baseUrl } = mount;
  const outer = joinMounts(parent);
  if (layer === undefined || outer === undefined) return undefined;
  return outer + mountPattern(layer, baseUrl.slice(parent?.baseUrl.length));
}

function findPrefix(mount: Mount | undefined, { app, baseUrl }: Request): string {
  const followed = mount?.baseUrl === baseUrl ? joinMounts(mount) : undefined;
  if (followed !== undefined) return followed;
  const [top, ...below] = listAppsFromTop(app);
  const found = findMount(findLayers(top), below, baseUrl);
  return found === undefined ? UNKNOWN_MOUNT : joinMounts(found)!;
}

/** Notes a mount, if `layer` has taken a prefix off the path as `app.use('/api', ...)` does. */
export function followMount(
  exchange: Exchange,
  layer: Layer | undefined,
  { baseUrl = '' }: Partial<Request>,
): void {
  let parent = exchange.adapterState as Mount | undefined;
  while (parent !== undefined && !baseUrl.startsWith(parent.baseUrl)) parent = parent.parent;
  exchange.adapterState =
    baseUrl === (parent?.baseUrl ?? '') ? parent : ({ parent, layer, baseUrl } satisfies Mount);
}

/** Names the request by the full pattern of `route`, if there is one, under the mounts that lead to it. */
export function nameByRoute(exchange: Exchange, route: Route | undefined, req: Request): void {
  if (route?.path === undefined) return;
  const pattern = typeof route.path === 'string' ? route.path : formatPath(route.path);
  if (!req.baseUrl) return nameRoute(exchange.root, pattern);
  const prefix = findPrefix(exchange.adapterState as Mount | undefined, req);
  nameRoute(exchange.root, pattern === '/' ? prefix : prefix + pattern);
}
