import type { Key } from './key';
import type { Rule } from './options';
import { Scope } from './scope';
import { shared } from './shared';
import { newId } from './uuid';
import { readValue } from './values';

export type AnyKey = Pick<Key<unknown>, 'name' | 'get'>;

export const KEYS: Rule = {
  takes: 'an array of keys made by key()',
  accepts: (value) =>
    Array.isArray(value) && value.every((item?: AnyKey) => item && shared.keys.get(item.name) === item),
};

/** A new root with the parent's id, its flagged keys and those in `keep`. It does not refer to the parent. */
export function forkScope(parent: Scope | undefined, keep: readonly AnyKey[]): Scope {
  const scope = new Scope(parent?.id ?? newId());
  if (parent === undefined) return scope;
  for (const key of shared.keys.values()) {
    const value = readValue(parent, key);
    if (value !== undefined && (key.log || key.span || key.propagate || keep.includes(key)))
      scope.write(key, value);
  }
  return scope;
}
