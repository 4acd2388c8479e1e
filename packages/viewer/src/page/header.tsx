import type { VNode } from 'preact';
import type { Entry } from './entry';
import { counted } from './format';
import { SaveButton } from './save-button';
import { ThemeButton } from './theme-button';
import type { Entries } from './use-entries';

const SOURCES: Readonly<Record<Entries['source'], string>> = {
  file: '',
  live: 'Live',
  reconnecting: 'Reconnecting',
  ended: 'The program has ended',
};

export function Header({ unplacedCount, ...state }: Entries & { unplacedCount: number }): VNode {
  const { entries, source, missed } = state;
  const sum = (count: (entry: Entry) => number): number =>
    entries.reduce((total, entry) => total + count(entry), 0);
  const skipped = sum(({ trace }) => trace.skipped);
  const facts = [
    counted(entries.length, entries.every(({ trace }) => trace.kind === 'request') ? 'request' : 'trace'),
    counted(
      sum(({ trace }) => trace.resources.length),
      'resource',
    ),
    counted(unplacedCount + sum(({ marks }) => marks.length), 'finding'),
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
      {source !== 'file' && <SaveButton {...state} />}
      <ThemeButton />
    </header>
  );
}
