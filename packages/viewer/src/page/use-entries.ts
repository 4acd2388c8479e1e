import { useEffect, useState } from 'preact/hooks';
import type { Trace } from '@throughline/tracer/model';
import type { LiveUpdate } from './live-update';
import { readEmbedded } from './embedded';
import { byStart, createEntry, type Entry } from './entry';

/** A live page drops its oldest traces once it holds this many resources. */
const MAX_LIVE_RESOURCES = 200_000;
const RETRY_MS = 1000;
/** A connection can die without a word, as when a laptop sleeps. */
const ANSWER_TIMEOUT_MS = 30_000;

export interface Entries {
  /** In the order in which they began. */
  readonly entries: readonly Entry[];
  readonly source: 'file' | 'live' | 'reconnecting' | 'ended';
  /** Earlier traces of a live program that are no longer kept. */
  readonly missed: number;
}

function readPage(): Entries {
  const entries = readEmbedded<Trace>('trace').map(createEntry).sort(byStart);
  return { entries, source: 'live' in document.body.dataset ? 'live' : 'file', missed: 0 };
}

function applyUpdate(state: Entries, { traces, missed, ended }: LiveUpdate): Entries {
  const source = ended ? 'ended' : 'live';
  if (traces.length === 0) return source === state.source ? state : { ...state, source };
  const all = [...state.entries, ...traces.map(createEntry)].sort(byStart);
  let size = 0;
  const excess =
    1 + all.findLastIndex(({ trace }) => (size += 1 + trace.resources.length) > MAX_LIVE_RESOURCES);
  const dropped = Math.min(excess, all.length - 1);
  return { entries: all.slice(dropped), source, missed: state.missed + missed + dropped };
}

/** Asks the server for new traces until the program ends. After a failure it goes on from where it was. */
async function follow(setState: (change: (state: Entries) => Entries) => void): Promise<void> {
  const url = `/traces${location.search}&page=${Math.random()}`;
  for (let from = 0, ended = false; !ended;) {
    const update: LiveUpdate | undefined = await fetch(`${url}&from=${from}`, {
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    })
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (update === undefined) {
      setState((state) => ({ ...state, source: 'reconnecting' }));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      setState((state) => applyUpdate(state, update));
      ({ next: from, ended } = update);
    }
  }
}

/** The traces in the page or, with `trace --ui`, those that its server has. */
export function useEntries(): Entries {
  const [state, setState] = useState(readPage);
  useEffect(() => {
    if (state.source === 'live') void follow(setState);
  }, []);
  return state;
}
