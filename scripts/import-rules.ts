import { posix } from 'node:path';

/** The packages that each package may import. */
const ALLOWED: Readonly<Record<string, readonly string[]>> = {
  core: [],
  probe: ['core'],
  rules: [],
  http: ['core'],
  express: ['core', 'http'],
  fastify: ['core', 'http'],
  logger: ['core'],
  otel: ['core'],
  loop: ['core', 'probe'],
  nest: ['core', 'http', 'express', 'fastify', 'logger'],
  next: ['core', 'http'],
  tracer: ['core', 'http', 'loop', 'probe', 'rules'],
  checker: ['core', 'http', 'loop', 'probe', 'rules'],
  profiler: ['core', 'http', 'probe'],
  viewer: ['probe', 'tracer', 'profiler'],
  debug: ['core', 'probe', 'rules', 'tracer', 'checker', 'profiler', 'viewer'],
};

/** Layers of `debug` that are pure functions over plain data, and so also run in the viewer. */
const PURE_LAYER = /^packages\/debug\/src\/(model|diagnose|render)\//;
const RUNTIME_LAYER = /^packages\/debug\/src\/(record|cli)\//;

/** Why `file` may not import `specifier`, if it may not. `declared` is what its package depends on. */
export function importFault(
  file: string,
  specifier: string,
  declared: readonly string[],
): string | undefined {
  const owner = file.split('/')[1]!;
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    if (!target.startsWith(`packages/${owner}/`))
      return 'it leaves its package; import the other package by name';
    if (PURE_LAYER.test(file) && RUNTIME_LAYER.test(target))
      return 'a pure layer cannot depend on one that touches the runtime';
    return undefined;
  }
  if (specifier.startsWith('node:')) return undefined;
  const [scope = '', name = ''] = specifier.split('/');
  if (scope === '@throughline') {
    if (name === owner) return undefined;
    if (!ALLOWED[owner]?.includes(name)) return `${owner} may import only [${ALLOWED[owner]?.join(', ')}]`;
  } else if (owner === 'core') return 'core has no dependencies';
  const dependency = scope.startsWith('@') ? `${scope}/${name}` : scope;
  return declared.includes(dependency)
    ? undefined
    : `packages/${owner}/package.json does not list ${dependency}`;
}
