import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPercent, listShares, sumCpu, type Profile } from '@throughline/profiler/model';
import { useParam } from '../address';
import '../app.css';
import { counted, formatDuration } from '../format';
import { ThemeButton } from '../theme-button';
import { choose, FilterSelect, listFilters } from './filters';
import { FlameGraph } from './flame-graph';
import { buildFlameTree } from './flame-tree';
import './profile.css';
import { GroupTable, LineTable } from './tables';

export function ProfileApp({ profile }: { profile: Profile }): VNode {
  const { duration, threads, idle, estimated, cwd } = profile;
  const all = useMemo(() => listShares(profile), [profile]);
  const busy = sumCpu(all);
  const filters = listFilters(profile.by);
  // A page has one profile, so the number of these hooks never changes.
  const chosen = filters.map(({ param }) => useParam(param)[0]);
  const allFrames = useParam('frames')[0] === 'all';
  const shares = all.filter((share) =>
    filters.every((filter, index) => chosen[index] === undefined || chosen[index] === filter.read(share)),
  );
  const nodes = useMemo(() => buildFlameTree(profile, shares, allFrames), [allFrames, ...chosen]);
  const facts = [
    `Profile of ${formatDuration(duration)}`,
    threads > 1 && counted(threads, 'thread'),
    `${formatDuration(busy)} busy`,
    `${formatDuration(idle)} idle`,
    estimated > 0 && `${formatPercent(estimated, busy)} estimated`,
  ];

  return (
    <>
      <header class="bar">
        <h1>Throughline</h1>
        <span class="muted grow">{facts.filter(Boolean).join(' · ')}</span>
        <ThemeButton />
      </header>
      <main class="profile">
        <div class="bar filters">
          {filters.map((filter, index) => (
            <FilterSelect filter={filter} value={chosen[index]} shares={all} />
          ))}
          <label class="grow">
            <input
              type="checkbox"
              checked={allFrames}
              onChange={() => choose({ frames: allFrames ? undefined : 'all' })}
            />{' '}
            Show the frames that call your code
          </label>
          <span class="owner by-user">your code</span>
          <span class="owner by-library">libraries</span>
          <span class="owner by-runtime">Node and Throughline</span>
        </div>
        <FlameGraph nodes={nodes} cwd={cwd} />
        <div class="tables">
          <GroupTable shares={shares} busy={busy} filters={filters} />
          <LineTable shares={shares} busy={busy} cwd={cwd} />
        </div>
      </main>
    </>
  );
}
