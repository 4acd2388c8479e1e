import { escapeText } from '../escape';
import { findFreeName } from '../layout';

/** A member of a line's outermost object. Its name and value are JSON text; `start` is at the name's first quote. */
interface Member {
  readonly name: string;
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

function findStringEnd(line: string, opening: number): number {
  let at = opening + 1;
  while (at < line.length && line[at] !== '"') at += line[at] === '\\' ? 2 : 1;
  return at;
}

/** JSON.parse() would hide a doubled name, and round a long number. */
function parseMembers(line: string): Member[] {
  const members: Member[] = [];
  let depth = 0;
  let start = -1;
  let colon = -1;
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === '"') {
      if (start === -1) start = at;
      at = findStringEnd(line, at);
    } else if (depth === 1 && character === ':') {
      colon = at;
    } else if (depth === 1 && start !== -1 && (character === ',' || character === '}')) {
      const name = escapeText(line.slice(start + 1, findStringEnd(line, start)));
      members.push({ name, value: line.slice(colon + 1, at), start, end: at });
      start = -1;
    }
    if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return members;
}

export function parseNames(line: string): string[] {
  return parseMembers(line).map(({ name }) => name);
}

/** Returns a quick test of whether JSON text may have a member, at any depth, with one of a growing set of names. */
export function createNameTest(): (json: string, names: ReadonlySet<string>) => boolean {
  let pattern = /^/;
  let nameCount = 0;
  return (json, names) => {
    if (names.size !== nameCount) {
      nameCount = names.size;
      const literals = [...names].map((name) => JSON.stringify(name).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
      pattern = new RegExp(`,(?:${literals.join('|')}):`);
    }
    return pattern.test(json);
  };
}

/** Keeps the first member with each of `names`. A later one is removed if it repeats a value, and otherwise renamed. */
export function withoutRepeats(line: string, names: ReadonlySet<string>): string {
  const members = parseMembers(line);
  const taken = new Set(members.map(({ name }) => name));
  const seen = new Map<string, string[]>();
  let result = '';
  let copied = 0;
  for (const { name, value, start, end } of members) {
    if (!names.has(name)) continue;
    const values = seen.get(name) ?? [];
    seen.set(name, [...values, value]);
    if (values.length === 0) continue;
    result += line.slice(copied, line.lastIndexOf(',', start));
    copied = end;
    if (values.includes(value)) continue;
    const otherName = findFreeName(name, (other) => taken.has(other));
    taken.add(otherName);
    result += `,"${otherName}":${value}`;
  }
  return result + line.slice(copied);
}
