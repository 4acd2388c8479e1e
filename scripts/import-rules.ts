import { posix } from 'node:path';

/** What each package may import of the others. `a/b` allows that entry alone, and `a` every entry. */
const ALLOWED: Readonly<Record<string, readonly string[]>> = {
  core: [],
  http: ['core'],
  express: ['core', 'http'],
  fastify: ['core', 'http'],
  register: ['core', 'http', 'express', 'fastify'],
  nest: ['core', 'http', 'express', 'fastify', 'logger'],
  next: ['core', 'http'],
  logger: ['core', 'http'],
  otel: ['core'],
  loop: ['core', 'probe'],
  probe: ['core'],
  rules: [],
  tracer: ['core', 'http', 'loop', 'probe', 'rules'],
  checker: ['core', 'http', 'loop', 'probe', 'rules'],
  profiler: ['core', 'http', 'probe'],
  viewer: ['probe/model', 'tracer/model', 'profiler/model'],
  debug: ['core', 'http', 'express', 'fastify', 'probe', 'rules', 'tracer', 'checker', 'profiler', 'viewer'],
};

/** Pure functions over plain data, which also run in a browser. */
const PURE_FILE = /^packages\/(?:rules\/src\/|\w+\/src\/model[./]|viewer\/src\/page\/)/;
const PURE_ENTRY = /^@throughline\/(?:rules|\w+\/model)$/;

function purityFault(file: string, specifier: string): string | undefined {
  if (!PURE_FILE.test(file)) return undefined;
  const isImpure = specifier.startsWith('.')
    ? !PURE_FILE.test(posix.join(posix.dirname(file), specifier))
    : /^(?:node:|@throughline\/)/.test(specifier) && !PURE_ENTRY.test(specifier);
  return isImpure ? 'pure code may import only pure code' : undefined;
}

function packageFault(file: string, specifier: string, declared: readonly string[]): string | undefined {
  const owner = file.split('/')[1]!;
  if (specifier.startsWith('node:')) return undefined;
  if (specifier.startsWith('.')) {
    const staysInside = posix.join(posix.dirname(file), specifier).startsWith(`packages/${owner}/`);
    return staysInside ? undefined : 'it leaves its package; import the other package by name';
  }
  const [scope = '', name = '', entry] = specifier.split('/');
  if (scope === '@throughline') {
    const allowed = ALLOWED[owner] ?? [];
    if (name === owner) return undefined;
    if (!allowed.includes(name) && !allowed.includes(`${name}/${entry}`))
      return `${owner} may import only [${allowed.join(', ')}]`;
  } else if (owner === 'core') return 'core has no dependencies';
  const dependency = scope.startsWith('@') ? `${scope}/${name}` : scope;
  return declared.includes(dependency)
    ? undefined
    : `packages/${owner}/package.json does not list ${dependency}`;
}

/** Why `file` may not import `specifier`, if it may not. `declared` is what its package depends on. */
export function importFault(
  file: string,
  specifier: string,
  declared: readonly string[],
): string | undefined {
  return packageFault(file, specifier, declared) ?? purityFault(file, specifier);
}
