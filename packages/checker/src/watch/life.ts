import type { ServerResponse } from 'node:http';
import { outlived, type Place } from '@throughline/rules';
import { now } from '../clock';
import type { Chain } from './chains';
import { leftoversOf } from './leftovers';
import type { Token } from './mark';
import type { Point } from './points';
import type { Resource } from './resources';
import { latestEnd } from './running';

/** A call that made closures. It survives for as long as any of them does. */
export interface ClosureMaker {
  readonly point: Point;
  hasCalled(closure: Point): boolean;
}

/** A request or job from its start until it is collected. It holds what it refers to weakly. */
export interface Life {
  readonly serial: number;
  id: string;
  name: string;
  readonly token: WeakRef<Token>;
  readonly startedAt: number;
  endedAt: number | undefined;
  readonly kind: 'request' | 'job' | 'endless';
  response: WeakRef<ServerResponse> | undefined;
  /** Its client left before any answer. */
  abandoned: boolean;
  upgraded: boolean;
  /** Its promises and closures are recorded too. That costs too much to do for every request. */
  detailed: boolean;
  /** How many such details it has had. */
  details: number;
  resources: Resource[];
  /** The number of resources at which the finished ones are next dropped. */
  sweepAt: number;
  readonly closureMakers: Array<WeakRef<ClosureMaker>>;
  /** Where each of its calls waits, by the order in which they began. */
  readonly waits: Map<number, Place>;
  /** The last handler or callback that it ran, as against the functions that they call. */
  lastPlace: Place | undefined;
  /** How many ticks and promises it has made. */
  queued: number;
  chain: Chain | undefined;
  starved: boolean;
  overlapped: boolean;
}

const DETAILED_ONE_IN = 64;
const MAX_FAULTY = 1000;

export const lives: Set<Life> = new Set();
export const counts: { started: number; overlapped: number } = { started: 0, overlapped: 0 };

let open = 0;
let latest: Life | undefined;
let alone: Life | undefined;
let faulty = 0;

export function isUnanswered({ kind, endedAt, abandoned }: Life): boolean {
  return kind === 'request' && (endedAt === undefined || abandoned);
}

// Only a fault is remembered past this. A request that waits for what nobody can settle may well be collected.
const collected = new FinalizationRegistry<Life>((life) => {
  const isFaulty = isUnanswered(life) || outlived({ leftovers: leftoversOf(life, now()) }).length > 0;
  if (!isFaulty || ++faulty > MAX_FAULTY) lives.delete(life);
});

function overlap(life: Life): void {
  if (!life.overlapped) counts.overlapped++;
  life.overlapped = true;
}

/** Nothing tells the end of a context in an application's own store, but one that runs again after a newer one began was open. */
export function noteActivity(life: Life): void {
  if (life.kind !== 'endless' || life === latest) return;
  overlap(life);
  overlap(latest!);
}

export function startLife(kind: Life['kind'], id: string | undefined, token: Token): Life {
  const serial = ++counts.started;
  const life: Life = {
    serial,
    id: id ?? `#${serial}`,
    name: '',
    token: new WeakRef(token),
    startedAt: now(),
    endedAt: undefined,
    kind,
    response: undefined,
    abandoned: false,
    upgraded: false,
    detailed: serial % DETAILED_ONE_IN === 0,
    details: 0,
    resources: [],
    sweepAt: 64,
    closureMakers: [],
    waits: new Map(),
    lastPlace: undefined,
    queued: 0,
    chain: undefined,
    starved: false,
    overlapped: false,
  };
  latest = life;
  if (kind !== 'endless' && open++ === 0) alone = life;
  else if (open > 0) [life, alone!].forEach(overlap);
  lives.add(life);
  collected.register(token, life);
  return life;
}

export function endLife(life: Life, abandoned: boolean): void {
  open--;
  life.endedAt = latestEnd.at = now();
  // A client that left before it had sent everything was the one being waited for.
  life.abandoned = abandoned && life.response?.deref()?.req.complete !== false;
}
