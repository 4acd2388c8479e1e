import type { VNode } from 'preact';
import type { Share } from '@throughline/profiler/model';
import { navigate } from '../address';

/** Something that a profile can be narrowed by: the route, or one key. */
export interface Filter {
  /** Its name in the address. */
  readonly param: string;
  readonly label: string;
  read(share: Share): string | undefined;
}

export function listFilters(keyNames: readonly string[]): Filter[] {
  const byKey = keyNames.map((name) => ({
    param: `key.${name}`,
    label: name,
    read: ({ keys }: Share) => (Object.hasOwn(keys, name) ? String(keys[name]) : undefined),
  }));
  return [{ param: 'route', label: 'Route', read: ({ name }) => name }, ...byKey];
}

/** The boxes are numbered anew for each choice, so the zoom and the selection go. */
export function choose(params: Readonly<Record<string, string | undefined>>): void {
  navigate({ ...params, zoom: undefined, box: undefined }, 'push');
}

interface FilterSelectProps {
  readonly filter: Filter;
  readonly value: string | undefined;
  readonly shares: readonly Share[];
}

export function FilterSelect({ filter, value = '', shares }: FilterSelectProps): VNode {
  const values = new Set(['', ...shares.map((share) => filter.read(share) ?? ''), value]);
  return (
    <label>
      {filter.label}{' '}
      <select
        aria-label={filter.label}
        value={value}
        onChange={({ currentTarget }) => choose({ [filter.param]: currentTarget.value })}
      >
        {Array.from(values, (each) => (
          <option value={each}>{each || 'all'}</option>
        ))}
      </select>
    </label>
  );
}
