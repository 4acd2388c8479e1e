import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { buildTree, findLane, loopLanes, type LoopLane } from '@throughline/tracer/model';
import './detail.css';
import type { Entry, Select } from './entry';
import { Replay } from './replay/replay';
import { Summary } from './summary';
import { Waterfall } from './waterfall/waterfall';

const TABS = ['Waterfall', 'Replay'] as const;
type Tab = (typeof TABS)[number];

function Tabs({ tab, onTab }: { tab: Tab; onTab: (tab: Tab) => void }): VNode {
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = TABS.find((name) => name !== tab)!;
    onTab(other);
    document.getElementById(other)!.focus();
  }
  return (
    <div role="tablist" onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          id={name}
          role="tab"
          class="plain"
          aria-selected={name === tab}
          onClick={() => onTab(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

interface DetailProps {
  readonly entry: Entry;
  readonly lanes: ReadonlyArray<LoopLane<Entry>>;
  readonly onSelect: Select;
}

export function Detail({ entry, lanes, onSelect }: DetailProps): VNode {
  const [tab, setTab] = useState<Tab>('Waterfall');
  const tree = useMemo(() => buildTree(entry.trace), [entry]);
  // A live page may have let go of the open trace.
  const lane = findLane(entry.trace, lanes) ?? loopLanes([entry])[0]!;
  const shared = { entry, tree, lane, onSelect };
  return (
    <section class="detail" aria-label="Selected request">
      <Summary {...shared} />
      <Tabs tab={tab} onTab={setTab} />
      <div role="tabpanel" aria-labelledby={tab}>
        {tab === 'Waterfall' ? (
          <Waterfall key={entry.key} {...shared} />
        ) : (
          <Replay key={entry.key} {...shared} />
        )}
      </div>
    </section>
  );
}
