import { createFrameTable, listStack } from './frames';
import { addTo, percentile, type Histogram } from './histogram';
import {
  PROFILE_FILE_VERSION,
  type Profile,
  type ProfileFrame,
  type ProfileGroup,
  type ProfileLine,
  type Usage,
} from './profile-file';

/** The name of the group that sums up those past the limit. */
export const OTHER_GROUPS = '(other)';
const MAX_GROUPS = 200;
const MAX_LINES = 50;

/** Milliseconds for each innermost frame. */
export type StackTimes = Array<[frame: number | null, cpu: number]>;

export interface RecordedGroup extends Pick<ProfileGroup, 'name' | 'keys' | 'requests'> {
  readonly durations: Array<[bucket: number, count: number]>;
  readonly stacks: StackTimes;
}

/** What one thread recorded, as plain JSON. */
export interface ThreadProfile extends Pick<
  Profile,
  'start' | 'duration' | 'cwd' | 'gc' | 'idle' | 'estimated' | 'frames'
> {
  readonly groups: readonly RecordedGroup[];
  readonly outside: StackTimes;
  readonly unattributed: StackTimes;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const round = (time: number): number => Math.round(time * 1000) / 1000;
const heaviestFirst = (a: { cpu: number }, b: { cpu: number }): number => b.cpu - a.cpu;

function sumByKey<Key>(entries: ReadonlyArray<readonly [Key, number]>): Map<Key, number> {
  const sums = new Map<Key, number>();
  for (const [key, amount] of entries) addTo(sums, key, amount);
  return sums;
}

/** The innermost frame of the user's code. Failing that, of a library's, and failing that of any file. */
function findBlamedFrame(stack: readonly ProfileFrame[]): ProfileFrame | undefined {
  return (
    stack.find(({ owner }) => owner === 'user') ??
    stack.find(({ owner }) => owner === 'library') ??
    stack.find(({ file }) => file !== '')
  );
}

/** Adds up the times of each line, and puts the heaviest first. */
export function sumLines(lines: readonly ProfileLine[]): ProfileLine[] {
  const sums = new Map<string, ProfileLine>();
  for (const each of lines) {
    const key = `${each.line} ${each.file}`;
    const known = sums.get(key);
    sums.set(key, known === undefined ? each : { ...known, cpu: round(known.cpu + each.cpu) });
  }
  return [...sums.values()].sort(heaviestFirst);
}

function buildUsage(times: StackTimes, frames: readonly ProfileFrame[]): Usage {
  const stacks = Array.from(sumByKey(times), ([frame, cpu]) => ({ frame, cpu: round(cpu) })).sort(
    heaviestFirst,
  );
  const lines = stacks.flatMap(({ frame, cpu }) => {
    const blamed = findBlamedFrame(listStack(frames, frame));
    return blamed === undefined ? [] : { file: blamed.file, line: blamed.line, name: blamed.name, cpu };
  });
  return {
    cpu: round(sum(stacks.map(({ cpu }) => cpu))),
    lines: sumLines(lines).slice(0, MAX_LINES),
    stacks,
  };
}

function buildGroup(parts: readonly RecordedGroup[], frames: readonly ProfileFrame[]): ProfileGroup {
  const durations: Histogram = sumByKey(parts.flatMap((part) => part.durations));
  const [p50 = null, p99 = null] = [0.5, 0.99].map((fraction) => {
    const duration = percentile(durations, fraction);
    return duration && round(duration);
  });
  const { name, keys } = parts[0]!;
  const requests = sum(parts.map((part) => part.requests));
  const stacks = parts.flatMap((part) => part.stacks);
  return { name, keys, requests, p50, p99, ...buildUsage(stacks, frames) };
}

/** Puts together the parts of each group, and those of all groups past the limit. */
function collectGroups(recorded: readonly RecordedGroup[]): RecordedGroup[][] {
  const byIdentity = new Map<string, { cpu: number; parts: RecordedGroup[] }>();
  for (const part of recorded) {
    const identity = JSON.stringify([part.name, part.keys]);
    if (!byIdentity.has(identity)) byIdentity.set(identity, { cpu: 0, parts: [] });
    byIdentity.get(identity)!.parts.push(part);
    byIdentity.get(identity)!.cpu += sum(part.stacks.map(([, cpu]) => cpu));
  }
  const ranked = [...byIdentity.values()].sort(heaviestFirst).map(({ parts }) => parts);
  const kept = new Set(ranked.filter(([first]) => first!.name !== OTHER_GROUPS).slice(0, MAX_GROUPS));
  const rest = ranked.filter((parts) => !kept.has(parts)).flat();
  const other = rest.map((part) => ({ ...part, name: OTHER_GROUPS, keys: {} }));
  return other.length === 0 ? [...kept] : [...kept, other];
}

/** Adds up what one or more threads recorded. `by` has the names of the keys that they split it by. */
export function buildProfile(recorded: readonly ThreadProfile[], by: readonly string[]): Profile {
  const { frames, intern } = createFrameTable();
  const threads = recorded.map((thread): ThreadProfile => {
    const indexes: number[] = [];
    const renumber = (frame: number | null): number | null => (frame === null ? null : indexes[frame]!);
    for (const frame of thread.frames) indexes.push(intern({ ...frame, parent: renumber(frame.parent) }));
    const renumberAll = (times: StackTimes): StackTimes =>
      times.map(([frame, cpu]) => [renumber(frame), cpu]);
    return {
      ...thread,
      groups: thread.groups.map((group) => ({ ...group, stacks: renumberAll(group.stacks) })),
      outside: renumberAll(thread.outside),
      unattributed: renumberAll(thread.unattributed),
    };
  });
  const total = (field: 'gc' | 'idle' | 'estimated'): number =>
    round(sum(threads.map((each) => each[field])));
  const usage = (field: 'outside' | 'unattributed'): Usage =>
    buildUsage(
      threads.flatMap((each) => each[field]),
      frames,
    );
  const first = threads.reduce((earliest, each) => (each.start < earliest.start ? each : earliest));
  return {
    version: PROFILE_FILE_VERSION,
    start: first.start,
    duration: round(Math.max(...threads.map(({ start, duration }) => start - first.start + duration))),
    threads: threads.length,
    cwd: first.cwd,
    by,
    groups: collectGroups(threads.flatMap(({ groups }) => groups))
      .map((parts) => buildGroup(parts, frames))
      .sort(heaviestFirst),
    outside: usage('outside'),
    unattributed: usage('unattributed'),
    gc: total('gc'),
    idle: total('idle'),
    estimated: total('estimated'),
    frames,
  };
}
