// Joins samples with the switch log. The log says how long each owner had the thread, and its samples say where.
import type { StackTimes, ThreadProfile } from '../model/build-profile';
import { addTo } from '../model/histogram';
import type { Group } from './groups';
import type { SampledCode } from './stack-table';
import type { Owner, Switches } from './switch-log';

/** A sample taken while the hooks were off is shared by the owners of the last this many watched samples of its code. */
const REFERENCE_SAMPLES = 16;

export interface Sample {
  readonly time: number;
  readonly code: SampledCode;
}

type Target = Owner | 'unattributed';

interface Usage {
  /** Milliseconds on the thread, going by the switch log. */
  time: number;
  /** How many samples fell in that time. */
  readonly samples: Map<SampledCode, number>;
  /** Milliseconds attributed to it from while the hooks were off. */
  readonly estimates: Map<SampledCode, number>;
}

export interface Attribution {
  add(switches: Switches, samples: readonly Sample[]): void;
  /** Every request has to have its group by now. */
  close(groups: readonly Group[]): Omit<ThreadProfile, 'start' | 'duration' | 'cwd' | 'frames'>;
}

const NO_STACK: SampledCode = { kind: 'work', frames: [[null, 1]], signature: null, isApplication: false };
const IDLE: SampledCode = { ...NO_STACK, kind: 'idle' };

/** What an owner's time is attributed to: a request's group once it has one, and otherwise the owner itself. */
function toTarget(owner: Target): Target {
  return typeof owner === 'object' && 'group' in owner ? (owner.group ?? owner) : owner;
}

function joinByTime(
  { start, ends, owners }: Switches,
  samples: readonly Sample[],
): Array<Sample & { owner: Owner }> {
  let index = 0;
  return samples.flatMap((sample) => {
    while (index < ends.length && ends[index]! < sample.time) index++;
    return sample.time < start || index === ends.length ? [] : { ...sample, owner: owners[index]! };
  });
}

export function createAttribution(): Attribution {
  const usages = new Map<Target, Usage>();

  function ensureUsage(owner: Target): Usage {
    const target = toTarget(owner);
    let usage = usages.get(target);
    if (usage === undefined)
      usages.set(target, (usage = { time: 0, samples: new Map(), estimates: new Map() }));
    return usage;
  }

  function moveEndedRequests(): void {
    for (const [owner, { time, samples, estimates }] of usages) {
      if (toTarget(owner) === owner) continue;
      usages.delete(owner);
      const usage = ensureUsage(owner);
      usage.time += time;
      for (const [code, count] of samples) addTo(usage.samples, code, count);
      for (const [code, spent] of estimates) addTo(usage.estimates, code, spent);
    }
  }

  function shareEstimate(
    code: SampledCode,
    time: number,
    owners: readonly Owner[],
    weigh: (owner: Owner) => number,
  ): void {
    if (owners.length === 0) addTo(ensureUsage('unattributed').estimates, code, time);
    const total = owners.reduce((sum, owner) => sum + weigh(owner), 0);
    for (const owner of owners) {
      const { estimates } = ensureUsage(typeof owner === 'string' ? 'outside' : owner);
      addTo(estimates, code, (time * weigh(owner)) / total);
    }
  }

  function add(switches: Switches, samples: readonly Sample[]): void {
    const { start, ends, owners } = switches;
    const [times, counts] = [new Map<Target, number>(), new Map<Target, number>()];
    owners.forEach((owner, index) =>
      addTo(times, toTarget(owner), ends[index]! - (ends[index - 1] ?? start)),
    );
    const joined = joinByTime(switches, samples);
    for (const { owner } of joined) addTo(counts, toTarget(owner), 1);
    // The log is exact where samples are few, so this also makes up for an owner that had too many or too few.
    const timePerSample = (owner: Owner): number =>
      times.get(toTarget(owner))! / counts.get(toTarget(owner))!;
    const isUnseen = (owner: Target): boolean => owner === 'unwatched' || owner === 'unknown';
    for (const [target, time] of times)
      if (!(isUnseen(target) && counts.has(target))) ensureUsage(target).time += time;

    const needsEstimate = ({ owner, code }: (typeof joined)[number]): boolean =>
      code.kind === 'work' && (owner === 'unwatched' || (owner === 'unknown' && code.isApplication));
    const watched = new Map<SampledCode['signature'], { owners: Owner[]; passed: number }>();
    for (const sample of joined.filter((each) => each.code.kind === 'work' && !needsEstimate(each))) {
      const { signature } = sample.code;
      if (!watched.has(signature)) watched.set(signature, { owners: [], passed: 0 });
      watched.get(signature)!.owners.push(sample.owner);
    }

    for (const sample of joined) {
      const { owner, code } = sample;
      const same = code.kind === 'work' ? watched.get(code.signature) : undefined;
      if (needsEstimate(sample)) {
        const first = Math.max(0, (same?.passed ?? 0) - REFERENCE_SAMPLES);
        const references = same?.owners.slice(first, first + REFERENCE_SAMPLES) ?? [];
        shareEstimate(code, timePerSample(owner), references, timePerSample);
        continue;
      }
      if (same !== undefined) same.passed++;
      if (isUnseen(owner)) addTo(ensureUsage(owner).estimates, code, timePerSample(owner));
      else addTo(ensureUsage(owner).samples, code, 1);
    }
    moveEndedRequests();
  }

  function close(groups: readonly Group[]): ReturnType<Attribution['close']> {
    moveEndedRequests();
    const totals = { gc: 0, idle: 0, estimated: 0 };

    /**
     * Adds the target's idle and GC time to `totals`, and returns the rest by stack. With no sample, its time goes to
     * `unsampled`.
     */
    function takeWork(target: Target, unsampled: SampledCode = NO_STACK): StackTimes {
      const { time, samples, estimates } = ensureUsage(target);
      const count = [...samples.values()].reduce((sum, each) => sum + each, 0);
      const spent = Array.from(samples, ([code, hits]): [SampledCode, number] => [
        code,
        (time * hits) / count,
      ]);
      if (count === 0 && time > 0) spent.push([unsampled, time]);
      if (typeof target === 'object' || target === 'outside')
        for (const each of estimates.values()) totals.estimated += each;
      return [...spent, ...estimates].flatMap(([{ kind, frames }, cpu]): StackTimes => {
        if (kind !== 'work') totals[kind] += cpu;
        return kind === 'work' ? frames.map(([frame, share]) => [frame, cpu * share]) : [];
      });
    }

    const work = {
      groups: groups.map((group) => ({ ...group, durations: [...group.durations], stacks: takeWork(group) })),
      outside: [...takeWork('outside'), ...takeWork('between', IDLE), ...takeWork('unknown', IDLE)],
      unattributed: [...takeWork('unattributed'), ...takeWork('unwatched')],
    };
    return { ...work, ...totals };
  }

  return { add, close };
}
