import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { loopLanes } from '@throughline/tracer/model';
import './app.css';
import { Detail } from './detail';
import type { Entry } from './entry';
import { Header } from './header';
import { RequestList } from './list/request-list';
import { Overview } from './timeline/overview';
import { useEntries } from './use-entries';

export function App(): VNode {
  const state = useEntries();
  const { entries, source } = state;
  const lanes = useMemo(() => loopLanes(entries), [entries]);
  const [chosen, select] = useState<Entry>();
  const selected = chosen ?? entries[0];

  return (
    <>
      <Header {...state} />
      {selected === undefined ? (
        <main class="empty">
          {source === 'live' ? 'Waiting for the first request to finish.' : 'Nothing was traced.'}
        </main>
      ) : (
        <main>
          <Overview entries={entries} lanes={lanes} selected={selected} onSelect={select} />
          <RequestList entries={entries} selected={selected} onSelect={select} />
          <Detail entry={selected} lanes={lanes} onSelect={select} />
        </main>
      )}
    </>
  );
}
