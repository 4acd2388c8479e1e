import { resolveSite, type Frame, type Site } from '@throughline/frames';
import type { Maker } from '../../diagnose/evidence';
import type { Place } from '../../diagnose/finding';

export interface Origin extends Place {
  readonly maker: Maker;
  /** The name of the function that the user's line called. */
  readonly through: string;
}

/** The parts of Node that make nothing but what they were asked for. */
const PLAIN_NODE =
  /^$|^node:(?:internal\/)?(?:timers|async_|promise_hooks|process\/task_queues|net$|tls|_tls_|dgram|worker|child_process|fs\/watchers|fs$|http2)/;
const CONSTRUCTOR = /^[A-Z]/;

function makerOf(between: readonly Frame[]): Maker {
  const first = between.find(({ kind, file }) => kind !== 'throughline' && !PLAIN_NODE.test(file));
  if (first === undefined) return 'user';
  if (first.kind === 'runtime') return 'node';
  // Whoever writes `new Client()` asks for its connection and timers; whoever sends a query does not.
  return CONSTRUCTOR.test(between.at(-1)!.name) ? 'user' : 'library';
}

/** The user's line on a stack, and on whose account the resource was made. */
export function originOf(sites: readonly Site[]): Origin | undefined {
  const frames = sites.filter(({ awaiting }) => !awaiting).map(resolveSite);
  const at = frames.findIndex(({ kind }) => kind === 'user');
  if (at === -1) return undefined;
  const { file, line } = frames[at]!;
  return { file, line, maker: makerOf(frames.slice(0, at)), through: frames[at - 1]?.name ?? '' };
}

/** As `originOf`, but a timer that a `sleep()` makes in `new Promise` is put down to the line that sleeps. */
export function sleeperOf(sites: readonly Site[]): Origin | undefined {
  const promise = sites.findIndex(({ file, name }) => file === '' && name === 'Promise');
  const caller = promise === -1 ? undefined : originOf(sites.slice(promise + 2));
  const origin = originOf(sites);
  return origin && caller?.maker === 'user' ? { ...caller, maker: origin.maker } : origin;
}
