import type { DeclaredKey } from './key';
import type { Scope } from './scope';
import { withValue, type Values } from './values';

/** What the store holds inside `key.with()`: `outer` in every way, but for the value of one key. */
export function overrideKey(outer: Scope, key: DeclaredKey, value: unknown): Scope {
  let outerValues: Values | undefined;
  let values: Values;
  let logCache: unknown;

  /** Code outside `key.with()` may have set other keys since the last read. */
  function refresh(): void {
    if (outerValues === outer.values) return;
    outerValues = outer.values;
    values = withValue(outerValues, key, value);
    logCache = undefined;
  }

  function write(written: DeclaredKey, newValue: unknown): void {
    if (written !== key) return outer.write(written, newValue);
    value = newValue;
    outerValues = undefined;
  }

  return new Proxy(outer.base, {
    get(base, property): unknown {
      if (property === 'write') return write;
      if (property !== 'values' && property !== 'logCache') return Reflect.get(base, property);
      refresh();
      return property === 'values' ? values : logCache;
    },
    set(base, property, assigned): boolean {
      if (property !== 'logCache') return Reflect.set(base, property, assigned);
      logCache = assigned;
      return true;
    },
  });
}
