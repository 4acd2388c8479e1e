import type { Application, Request } from 'express';
import { isMount, layersOf, matchOf, MOUNTED_APP, type Layer, type RoutePath } from './layer';
import { mountPattern, spell } from './mount-pattern';

/** A mount that the request is inside. `baseUrl` is all that has been taken off the path so far. */
export interface Mount {
  readonly parent: Mount | undefined;
  readonly layer: Layer;
  readonly baseUrl: string;
}

function appsFromTop(app: Application | undefined): Application[] {
  return app === undefined ? [] : [...appsFromTop((app as { parent?: Application }).parent), app];
}

/** Finds the mounts that lead to `baseUrl`, for a request that was already inside them when its context began. */
function findMount(
  layers: readonly Layer[],
  apps: readonly Application[],
  baseUrl: string,
  parent?: Mount,
): Mount | undefined {
  const taken = parent?.baseUrl ?? '';
  if (taken === baseUrl) return parent;
  for (const layer of layers) {
    const isApp = layer.name === MOUNTED_APP;
    const inner = isApp ? layersOf(apps[0]) : (layer.handle.stack ?? []);
    const match = layer.route === undefined ? matchOf(layer, baseUrl.slice(taken.length)) : undefined;
    if (match === undefined) continue;
    const mount = isMount(layer) ? { parent, layer, baseUrl: taken + match.path } : parent;
    const found = findMount(inner, isApp ? apps.slice(1) : apps, baseUrl, mount);
    if (found !== undefined) return found;
  }
  return undefined;
}

export function mountOnEntry({ app, baseUrl }: Request): Mount | undefined {
  if (!baseUrl) return undefined;
  const [top, ...below] = appsFromTop(app);
  return findMount(layersOf(top), below, baseUrl);
}

function prefixOf(mount: Mount | undefined): string {
  if (mount === undefined) return '';
  const { parent, layer, baseUrl } = mount;
  return prefixOf(parent) + mountPattern(layer, baseUrl.slice(parent?.baseUrl.length));
}

/** The full pattern of a route, under all the mounts that lead to it. */
export function routePattern(path: RoutePath, mount: Mount | undefined, req: Request): string {
  const pattern = typeof path === 'string' ? path : spell(path);
  const { baseUrl } = req;
  if (!baseUrl) return pattern;
  const known = mount?.baseUrl === baseUrl ? mount : mountOnEntry(req);
  const prefix = known === undefined ? '/*' : prefixOf(known);
  return pattern === '/' ? prefix : prefix + pattern;
}
