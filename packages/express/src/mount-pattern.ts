// The pattern of a mount. Only router 2.3 and later keep it; for the others it is rebuilt from the path that matched.
import { matchLayer, type Layer, type Match, type RoutePath } from './layer';

/** The name of a mount whose pattern is not known. What the client typed must never become a name. */
export const UNKNOWN_MOUNT = '/*';

/** Express 4 ends every expression that it compiles from a string with this. */
const COMPILED_ENDING = String.raw`(?=\/|$)`;
const MAX_POSITIONS_TRIED = 16;

/** The rebuilt patterns of each layer that have been checked. */
const verified = new WeakMap<Layer, Set<string>>();

export function formatPath(path: RoutePath): string {
  return Array.isArray(path) ? path.map(formatPath).join(',') : String(path);
}

function joinSegments(value: Match['params'][string]): string | undefined {
  return Array.isArray(value) ? value.join('/') : value;
}

/** Where a parameter stands in the path. Its value may also equal a literal part, so each position is tested. */
function findParameter(layer: Layer, path: string, name: string, value: string, from: number): number {
  const first = path.indexOf(value, from);
  for (let at = first, tries = 0; at !== -1 && tries < MAX_POSITIONS_TRIED; tries++) {
    const longer = path.slice(0, at) + value[0] + path.slice(at);
    if (joinSegments(matchLayer(layer, encodeURI(longer))?.params[name]) === value[0] + value) return at;
    at = path.indexOf(value, at + 1);
  }
  return first;
}

/** Whether the pattern demands this very character: a path with a neighbouring one, or with two, must not match. */
function isLiteralAt(layer: Layer, path: string, at: number, params: Match['params']): boolean {
  const code = path.charCodeAt(at);
  if (path[at] === '/') return true;
  return [[code - 1], [code + 1], [code, code]].every((codes) => {
    const changed = encodeURI(path.slice(0, at) + String.fromCharCode(...codes) + path.slice(at + 1));
    const match = matchLayer(layer, changed);
    return match?.path !== changed || JSON.stringify(match.params) !== JSON.stringify(params);
  });
}

/** Routing ignores letter case by default. Express 4 still has the declared spelling; otherwise it is lower case. */
function chooseSpelling(layer: Layer, path: string): (literal: string) => string {
  if (matchLayer(layer, path.toLowerCase()) === undefined) return (literal) => literal;
  const source = layer.regexp?.source.replaceAll('\\', '') ?? '';
  return (literal) =>
    literal.toLowerCase().replaceAll(/[^/]+/g, (part) => {
      const at = source.toLowerCase().indexOf(part);
      return at === -1 ? part : source.slice(at, at + part.length);
    });
}

/** Puts the names of the parameters back into the path, and checks that all the rest is literal. */
function rebuild(layer: Layer, match: Match, known: Set<string>): string {
  const path = decodeURIComponent(match.path);
  const spell = chooseSpelling(layer, match.path);
  const literals: Array<[start: number, end: number]> = [];
  let pattern = '';
  let done = 0;
  for (const [name, parameter] of Object.entries(match.params)) {
    const value = joinSegments(parameter);
    const at = value ? findParameter(layer, path, name, value, done) : -1;
    if (at === -1) continue;
    literals.push([done, at]);
    pattern += spell(path.slice(done, at)) + (/^\d/.test(name) ? '*' : `:${name}`);
    done = at + value!.length;
  }
  literals.push([done, path.length]);
  pattern += spell(path.slice(done));

  if (known.has(pattern)) return pattern;
  for (const [start, end] of literals) {
    for (let at = start; at < end; at++)
      if (!isLiteralAt(layer, path, at, match.params)) return UNKNOWN_MOUNT;
  }
  known.add(pattern);
  return pattern;
}

function findPattern(layer: Layer, path: string): string {
  const { rawPath, regexp } = layer;
  if (typeof rawPath === 'string') return rawPath;
  const known = verified.get(layer) ?? new Set();
  // A mount with no parameter, asked for as it is spelt.
  if (known.has(path)) return path;
  if (regexp !== undefined && !regexp.source.endsWith(COMPILED_ENDING)) return String(regexp);

  const match = matchLayer(layer, path);
  if (match === undefined) return UNKNOWN_MOUNT;
  if (match.pattern !== undefined) return formatPath(match.pattern);
  verified.set(layer, known);
  try {
    return rebuild(layer, match, known);
  } catch {
    // The path has an escape that cannot be decoded.
    return UNKNOWN_MOUNT;
  }
}

/** The pattern by which a mount matched `path`, with no slash at its end. */
export function mountPattern(layer: Layer, path: string): string {
  const pattern = findPattern(layer, path);
  return pattern.endsWith('/') ? pattern.slice(0, -1) : pattern;
}
