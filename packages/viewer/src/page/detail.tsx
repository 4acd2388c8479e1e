import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { buildTree, findLane, loopLanes, type LoopLane } from '@throughline/tracer/model';
import { useParam } from './address';
import './detail.css';
import type { Entry, Select } from './entry';
import { Replay } from './replay/replay';
import { Summary } from './summary';
import { Waterfall } from './waterfall/waterfall';

const TABS = ['Waterfall', 'Replay'] as const;
type Tab = (typeof TABS)[number];

/** Each tab is a stop for the Tab key. The arrow keys are Replay's, wherever the focus is. */
function Tabs({ tab, onTab }: { tab: Tab; onTab: (tab: Tab) => void }): VNode {
  return (
    <div role="tablist">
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
  const [tabParam, setTabParam] = useParam('tab', 'push');
  const tab = TABS.find((name) => name.toLowerCase() === tabParam?.toLowerCase()) ?? TABS[0];
  const tree = useMemo(() => buildTree(entry.trace), [entry]);
  // A live page may have dropped the open request from its lanes.
  const lane = findLane(entry.trace, lanes) ?? loopLanes([entry])[0]!;
  const shared = { entry, tree, lane, onSelect };
  return (
    <section class="detail" aria-label="Selected request">
      <Summary {...shared} />
      <Tabs tab={tab} onTab={(name) => setTabParam(name === TABS[0] ? undefined : name.toLowerCase())} />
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
