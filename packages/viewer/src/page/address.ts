// What the page shows is kept in the address's fragment, so that reload, Back and a link all bring it back.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Browsers refuse a page that writes its history too often. After a burst of 50 writes, there are 5 a second. */
const BURST = 50;
const WRITE_INTERVAL_MS = 200;

/**
 * What a change does to the history. `merge` adds an entry unless the last change was to the same parameters, so that
 * typing a word or dragging a slider is one step back.
 */
type HistoryMode = 'push' | 'merge' | 'replace';

const readFragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const listeners = new Set<() => void>();
let params = readFragment();
let lastChanged: string | undefined;
let pending: { push: boolean; timer?: number } | undefined;
let nextWriteAt = -Infinity;

function writeHistory(): void {
  history[pending!.push ? 'pushState' : 'replaceState'](null, '', `#${params}`);
  pending = undefined;
}

function scheduleWrite(push: boolean): void {
  if (pending !== undefined) return void (pending.push ||= push);
  pending = { push };
  const now = performance.now();
  nextWriteAt = Math.max(nextWriteAt, now - BURST * WRITE_INTERVAL_MS) + WRITE_INTERVAL_MS;
  if (nextWriteAt <= now) writeHistory();
  else pending.timer = setTimeout(writeHistory, nextWriteAt - now);
}

/** Sets parameters. One that is `undefined` or empty is removed. */
export function navigate(changes: Readonly<Record<string, string | undefined>>, mode: HistoryMode): void {
  const before = params.toString();
  for (const [name, value] of Object.entries(changes))
    if (value) params.set(name, value);
    else params.delete(name);
  if (params.toString() === before) return;
  const changed = Object.keys(changes).join();
  scheduleWrite(mode === 'push' || (mode === 'merge' && changed !== lastChanged));
  lastChanged = changed;
  for (const listener of listeners) listener();
}

addEventListener('hashchange', () => {
  clearTimeout(pending?.timer);
  pending = lastChanged = undefined;
  params = readFragment();
  for (const listener of listeners) listener();
});

/** One parameter, and the function that sets it. Its value is whatever the user typed into the address. */
export function useParam(
  name: string,
  mode: HistoryMode = 'merge',
): [value: string | undefined, set: (value: string | undefined) => void] {
  const [, redraw] = useState(params.get(name));
  useLayoutEffect(() => {
    const listener = (): void => redraw(params.get(name));
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [name]);
  return [params.get(name) ?? undefined, (value) => navigate({ [name]: value }, mode)];
}
