import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from './format';
import type { Entries } from './use-entries';

const SOURCES: Readonly<Record<Entries['source'], string>> = {
  file: '',
  live: 'Live',
  ended: 'The program has ended',
  disconnected: 'Disconnected',
};

const THEMES = ['auto', 'light', 'dark'] as const;

function ThemeButton(): VNode {
  const [turns, setTurns] = useState(0);
  const theme = THEMES[turns % THEMES.length]!;
  useEffect(() => {
    document.documentElement.style.colorScheme = theme === 'auto' ? '' : theme;
  }, [theme]);
  return <button onClick={() => setTurns(turns + 1)}>Theme: {theme}</button>;
}

export function Header({ entries, source, missed }: Entries): VNode {
  const sum = (count: (entry: Entries['entries'][number]) => number): number =>
    entries.reduce((total, entry) => total + count(entry), 0);
  const skipped = sum(({ trace }) => trace.skipped);
  const facts = [
    counted(entries.length, entries.every(({ trace }) => trace.kind === 'request') ? 'request' : 'trace'),
    counted(
      sum(({ trace }) => trace.resources.length),
      'resource',
    ),
    counted(
      sum(({ marks }) => marks.length),
      'finding',
    ),
    skipped > 0 && `${skipped} more not traced`,
    missed > 0 && `${missed} earlier not kept`,
  ];
  return (
    <header class="bar">
      <h1>Throughline</h1>
      <span class="muted grow">{facts.filter(Boolean).join(' · ')}</span>
      <span role="status" class={`source-${source}`}>
        {SOURCES[source]}
      </span>
      <ThemeButton />
    </header>
  );
}
