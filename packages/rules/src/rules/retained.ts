import { outsideRequests, type Api } from '../advice';
import type { Creator, Place } from '../finding';
import type { Fault, Rule } from '../rule';

/** Something that a request made, and that survived garbage collection with it. */
export interface Holder extends Place {
  readonly kind: 'promise' | 'timer' | 'short timer' | 'signal' | 'bound function' | 'closure' | 'unknown';
  readonly creator: Creator;
}

/** An ended request that survived garbage collection, with no work of its own left to explain that. */
export interface Survivor {
  readonly request: string;
  readonly api: Api;
  /** Its context holds objects of the application's. */
  readonly holdsObjects: boolean;
  /** Oldest first. */
  readonly holders: readonly Holder[];
}

type Retention = Pick<Survivor, 'request' | 'api'> & Pick<Holder, 'kind'>;

/** Fewer requests than this are no leak: libraries often keep a promise or a callback of one or two. */
const MIN_REQUESTS = 3;
/** This many requests are a leak, however little each context holds. */
const COSTLY_REQUESTS = 20;

function advise(kind: Holder['kind'], api: Api): string {
  switch (kind) {
    case 'promise':
    case 'signal':
      return `Keep the value that you need and let the ${kind} go. If its work reads no context, you can make it ${outsideRequests(api)}.`;
    case 'timer':
      return `Clear it and drop its handle when the request ends. If it reads no context, you can make it ${outsideRequests(api)}.`;
    case 'short timer':
      return `Clear it when the request ends${api === 'throughline' ? ', or start the work that it delays with background()' : ''}.`;
    case 'unknown':
      return 'Look for a collection that keeps req, res or the context itself, and keep the id instead.';
    default:
      return 'Remove it from the emitter or collection that holds it when the request ends.';
  }
}

function isCertain({ kind, creator }: Holder): boolean {
  return creator === 'user' && (kind === 'promise' || kind === 'timer');
}

function judge(holder: Holder, held: readonly Survivor[]): Array<Fault<Retention>> {
  const { file, line, kind } = holder;
  if (!isCertain(holder) && held.length < MIN_REQUESTS) return [];
  const isCostly = held.length >= COSTLY_REQUESTS || held.some(({ holdsObjects }) => holdsObjects);
  const isFault = isCertain(holder) ? isCostly || held.length > 1 : isCostly && kind !== 'unknown';
  const requests = held.map(({ request }) => request);
  return [{ file, line, requests, count: held.length, isNote: !isFault, facts: { ...held[0]!, kind } }];
}

export const retained: Rule<Survivor, Retention> = {
  name: 'retained',
  find(survivors) {
    const byLine = new Map<string, { holder: Holder; held: Survivor[] }>();
    for (const survivor of survivors) {
      // What a holder keeps survives with it, so each request is attributed to one line only.
      const holder = survivor.holders.find(isCertain) ?? survivor.holders[0];
      if (holder === undefined) continue;
      const key = `${holder.line}:${holder.file}`;
      if (!byLine.has(key)) byLine.set(key, { holder, held: [] });
      byLine.get(key)!.held.push(survivor);
    }
    return [...byLine.values()].flatMap(({ holder, held }) => judge(holder, held));
  },
  describe({ request, kind, api }) {
    const cause =
      kind === 'unknown' ? 'It ran this code; its holder is not known' : `A ${kind} made here holds it`;
    return {
      message: `Request ${request} has ended, but survives garbage collection. ${cause}.`,
      fix: advise(kind, api),
    };
  },
};
