import { matchOf, type Layer, type Match, type RoutePath } from './layer';

export function spell(path: RoutePath): string {
  return Array.isArray(path) ? path.map(spell).join(',') : String(path);
}

/** Where each parameter's text stands in the path. A value may also equal a literal part, so each place is tested. */
function placeOf(layer: Layer, path: string, name: string, value: string, from: number): number {
  const first = path.indexOf(value, from);
  for (let at = first, tries = 0; at !== -1 && tries < 16; at = path.indexOf(value, at + 1), tries++) {
    const longer = path.slice(0, at) + value[0] + path.slice(at);
    if (textOf(matchOf(layer, encodeURI(longer))?.params[name]) === value[0] + value) return at;
  }
  return first;
}

function textOf(value: Match['params'][string]): string | undefined {
  return Array.isArray(value) ? value.join('/') : value;
}

/** Express 4 matches without regard to case, so take the spelling from the pattern; what it lacks is a wildcard. */
function asDeclared(layer: Layer, literal: string): string {
  const source = layer.regexp?.source.replaceAll('\\', '');
  if (source === undefined) return literal;
  return literal.replaceAll(/[^/]+/g, (part) => {
    const at = source.toLowerCase().indexOf(part.toLowerCase());
    return at === -1 ? '*' : source.slice(at, at + part.length);
  });
}

/** Express 4, and router before 2.3, forget a mount's pattern: put its parameters back into the path that matched. */
function rebuild(layer: Layer, { path, params }: Match): string {
  // Any part of what a RegExp matched may be a value.
  if (layer.matchers?.some(({ name }) => name === 'regexpMatcher')) return '/*';
  const decoded = decodeURIComponent(path);
  let pattern = '';
  let done = 0;
  for (const [name, parameter] of Object.entries(params)) {
    const value = textOf(parameter);
    const at = value ? placeOf(layer, decoded, name, value, done) : -1;
    if (at === -1) continue;
    pattern += asDeclared(layer, decoded.slice(done, at)) + (/^\d/.test(name) ? '*' : `:${name}`);
    done = at + value!.length;
  }
  return pattern + asDeclared(layer, decoded.slice(done));
}

/** The pattern by which a mount matched `path`, with no slash at its end. */
export function mountPattern(layer: Layer, path: string): string {
  let pattern: string;
  if (typeof layer.rawPath === 'string') pattern = layer.rawPath;
  else {
    const match = matchOf(layer, path);
    try {
      pattern = match?.pattern === undefined ? rebuild(layer, match!) : spell(match.pattern);
    } catch {
      // A raw path must never become a name.
      pattern = '/*';
    }
  }
  return pattern.endsWith('/') ? pattern.slice(0, -1) : pattern;
}
