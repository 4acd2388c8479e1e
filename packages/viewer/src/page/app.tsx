import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { loopLanes, type SavedFinding } from '@throughline/tracer/model';
import './app.css';
import { Detail } from './detail';
import { readEmbedded } from './embedded';
import { Header } from './header';
import { RequestList } from './list/request-list';
import { Overview } from './timeline/overview';
import { UnplacedFindings } from './unplaced-findings';
import { useEntries } from './use-entries';
import { useSelection } from './use-selection';

export function App(): VNode {
  const state = useEntries();
  const { entries, source } = state;
  const lanes = useMemo(() => loopLanes(entries), [entries]);
  const unplaced = useMemo(() => readEmbedded<SavedFinding[]>('findings').flat(), []);
  const [selected, select] = useSelection(entries, source !== 'file');

  return (
    <>
      <Header {...state} unplacedCount={unplaced.length} />
      {unplaced.length > 0 && <UnplacedFindings findings={unplaced} cwd={entries[0]?.trace.cwd} />}
      {entries.length === 0 ? (
        <main class="empty">
          {source === 'live' ? 'Waiting for the first request to finish.' : 'Nothing was traced.'}
        </main>
      ) : (
        <main class="traces">
          <Overview entries={entries} lanes={lanes} selected={selected} onSelect={select} />
          <RequestList entries={entries} selected={selected} onSelect={select} />
          {selected === undefined ? (
            <p class="empty">The request in this address is not in the page. Choose one from the list.</p>
          ) : (
            <Detail entry={selected} lanes={lanes} onSelect={select} />
          )}
        </main>
      )}
    </>
  );
}
