import { useEffect, useState } from 'preact/hooks';
import { byStart, entryOf, type Entry } from './entry';

/** Traces that arrive within this time are drawn together. */
const BATCH_MS = 250;
/** A live page lets its oldest traces go once it holds this many resources. */
const MAX_LIVE_RESOURCES = 200_000;

export interface Entries {
  /** In the order in which they began. */
  readonly entries: readonly Entry[];
  readonly source: 'file' | 'live' | 'ended' | 'disconnected';
  /** Earlier traces of a live program that are no longer kept. */
  readonly missed: number;
}

function initial(): Entries {
  const elements = document.querySelectorAll('script[type="application/json"]');
  const entries = Array.from(elements, ({ textContent }) => entryOf(textContent)).sort(byStart);
  return { entries, source: 'live' in document.body.dataset ? 'live' : 'file', missed: 0 };
}

function withArrivals(state: Entries, arrivals: readonly Entry[]): Entries {
  const all = [...state.entries, ...arrivals].sort(byStart);
  let size = 0;
  const excess =
    1 + all.findLastIndex(({ trace }) => (size += 1 + trace.resources.length) > MAX_LIVE_RESOURCES);
  const missed = Math.min(excess, Math.max(0, all.length - 1));
  return { ...state, entries: all.slice(missed), missed: state.missed + missed };
}

function follow(update: (change: (state: Entries) => Entries) => void): void {
  const events = new EventSource(`/events${location.search}`);
  const waiting: Entry[] = [];
  function draw(): void {
    const arrivals = waiting.splice(0);
    update((state) => withArrivals(state, arrivals));
  }
  const finish = (source: Entries['source']) => (): void => {
    // The server does not come back, and each retry would log an error.
    events.close();
    draw();
    update((state) => ({ ...state, source }));
  };
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    if (waiting.push(entryOf(data)) === 1) setTimeout(draw, BATCH_MS);
  });
  events.addEventListener('missed', ({ data }: MessageEvent<string>) =>
    update((state) => ({ ...state, missed: state.missed + Number(data) })),
  );
  events.addEventListener('end', finish('ended'));
  events.addEventListener('error', finish('disconnected'));
}

/** The traces in the page or, with --ui, those that its server streams. */
export function useEntries(): Entries {
  const [state, update] = useState(initial);
  useEffect(() => {
    if (state.source === 'live') follow(update);
  }, []);
  return state;
}
