import type { Evidence, Holder, Survivor } from './evidence';
import type { Finding } from './finding';

/** Libraries keep a promise or a callback of one request or two, which is no leak. */
const FEW = 3;
/** From here on it is a leak, however little each context holds. */
const MANY = 20;

const DETACH = 'Make it inside detach(() => ...), or keep the value that you need and let the';
const FIXES: Readonly<Record<Holder['kind'], string>> = {
  promise: `${DETACH} promise go.`,
  timer: `${DETACH} timer go: clear it, and drop its handle.`,
  'short timer': 'Clear it when the request ends, or start the work that it delays with background().',
  signal: `${DETACH} signal go.`,
  'bound function': 'Remove it from the emitter or collection that holds it when the request ends.',
  closure: 'Remove it from the emitter or collection that holds it when the request ends.',
  unknown: 'Look for a collection that keeps req, res or the context itself, and keep the id instead.',
};

function isCertain({ kind, maker }: Holder): boolean {
  return maker === 'user' && (kind === 'promise' || kind === 'timer');
}

/** `undefined` where it is not even worth a note. */
function isFault(holder: Holder, held: readonly Survivor[]): boolean | undefined {
  const costly = held.length >= MANY || held.some(({ carriesData }) => carriesData);
  if (isCertain(holder)) return costly || held.length > 1;
  return held.length < FEW ? undefined : costly && holder.kind !== 'unknown';
}

export function retained({ survivors }: Pick<Evidence, 'survivors'>): Finding[] {
  const byPlace = new Map<string, { holder: Holder; held: Survivor[] }>();
  for (const survivor of survivors) {
    // What a holder keeps survives with it, so each request is put down to one line.
    const holder = survivor.holders.find(isCertain) ?? survivor.holders[0];
    if (holder === undefined) continue;
    const place = `${holder.line}:${holder.file}`;
    if (!byPlace.has(place)) byPlace.set(place, { holder, held: [] });
    byPlace.get(place)!.held.push(survivor);
  }

  return [...byPlace.values()].flatMap(({ holder, held }): Finding[] => {
    const fault = isFault(holder, held);
    if (fault === undefined) return [];
    const { file, line, kind } = holder;
    const requests = held.map(({ request }) => request);
    const cause =
      kind === 'unknown' ? 'It ran this code; its holder is not known' : `A ${kind} made here holds it`;
    const message = `Request ${requests[0]} has ended, but survives garbage collection. ${cause}.`;
    const finding: Finding = {
      rule: 'retained',
      file,
      line,
      requests,
      count: held.length,
      message,
      fix: FIXES[kind],
    };
    return [fault ? finding : { ...finding, note: true }];
  });
}
