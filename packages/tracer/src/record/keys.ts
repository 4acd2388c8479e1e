import { readValue, shared, type Scope } from '@throughline/core/internal';

const MAX_VALUE_LENGTH = 200;

function toText(value: unknown): string {
  if (typeof value !== 'object') return String(value as string);
  try {
    return value instanceof Date ? value.toISOString() : JSON.stringify(value);
  } catch {
    return '(not JSON)';
  }
}

/** Those of the named keys that are set, as the request's last middleware sees them. */
export function readKeys(root: Scope, names: readonly string[]): Record<string, string> | undefined {
  const entries = names.flatMap((name) => {
    const key = shared.keys.get(name);
    const value = key && readValue(root.innermost ?? root, key);
    return value === undefined ? [] : [[name, toText(value).slice(0, MAX_VALUE_LENGTH)] as const];
  });
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}
