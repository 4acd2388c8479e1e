import type { Profile, ProfileGroup, Usage } from './profile-file';

/** A part of the thread's busy time: a group, or one of the kinds of work that belong to no request. */
export type Share = Usage & Pick<ProfileGroup, 'name' | 'keys'> & Partial<ProfileGroup>;

/** All of a profile but its idle time: the groups, and then whatever else took time. */
export function listShares({ groups, outside, unattributed, gc }: Profile): Share[] {
  const rest = [
    { name: '(outside any request)', keys: {}, ...outside },
    { name: '(unattributed)', keys: {}, ...unattributed },
    { name: '(garbage collection)', keys: {}, cpu: gc, lines: [], stacks: [{ frame: null, cpu: gc }] },
  ];
  return [...groups, ...rest.filter(({ cpu }) => cpu > 0)];
}

export function sumCpu(parts: ReadonlyArray<{ readonly cpu: number }>): number {
  return parts.reduce((total, { cpu }) => total + cpu, 0);
}

/** `GET /orders tenant=acme`. */
export function shareTitle({ name, keys }: Share): string {
  return [name, ...Object.entries(keys).map(([key, value]) => `${key}=${value}`)].join(' ');
}

export function formatPercent(part: number, whole: number): string {
  return `${(whole > 0 ? (100 * part) / whole : 0).toFixed(1)}%`;
}
