/**
 * A module of the Next.js that is running, by its path under `next/dist/server`. An import would not do: Next bundles
 * instrumentation.ts, and the bundle would get a copy of its own.
 */
export function findLoadedModule(path: string): NodeJS.Module | undefined {
  const { cache } = process.getBuiltinModule('node:module').createRequire(process.execPath);
  const file = Object.keys(cache).find((name) => name.replaceAll('\\', '/').endsWith(`/dist/server/${path}`));
  return file === undefined ? undefined : cache[file];
}

type Method = (this: unknown, ...args: never[]) => unknown;

/** The prototype of Next's server class, if it has this method. */
export function findServerPrototype<Methods extends Record<keyof Methods, Method>>(
  method: keyof Methods,
): Methods | undefined {
  const exported = findLoadedModule('base-server.js')?.exports as
    | { default?: { prototype?: Methods } }
    | undefined;
  const prototype = exported?.default?.prototype;
  return typeof prototype?.[method] === 'function' ? prototype : undefined;
}
