import { resolveSite, type Site } from '@throughline/probe';
import type { Maker, Place } from '@throughline/rules';

export interface Origin extends Place {
  readonly maker: Maker;
  /** The name of the function that the user's line called. */
  readonly through: string;
  /** That function is a library's constructor. */
  readonly isConstructed: boolean;
}

/** The parts of Node that make nothing but what they were asked for. */
const PLAIN_NODE =
  /^$|^node:(?:internal\/)?(?:timers|async_|promise_hooks|process\/task_queues|net$|tls|_tls_|dgram|worker|child_process|fs\/watchers|fs$|http2)/;
const CONSTRUCTOR = /^[A-Z]/;

/** The user's line on a stack, and on whose account the resource was made. */
export function originOf(sites: readonly Site[]): Origin | undefined {
  const frames = sites.filter(({ awaiting }) => !awaiting).map(resolveSite);
  const at = frames.findIndex(({ kind }) => kind === 'user');
  if (at === -1) return undefined;
  const { file, line } = frames[at]!;
  const through = frames[at - 1]?.name ?? '';
  const agent = frames
    .slice(0, at)
    .find((frame) => frame.kind !== 'throughline' && !PLAIN_NODE.test(frame.file));
  // Whoever writes `new Client()` asks for its connection and timers; whoever sends a query does not.
  const isConstructed =
    agent?.kind === 'library' && frames[at - 1]!.kind === 'library' && CONSTRUCTOR.test(through);
  const maker = agent === undefined || isConstructed ? 'user' : agent.kind === 'runtime' ? 'node' : 'library';
  return { file, line, maker, through, isConstructed };
}

/** As `originOf`, but a timer that a `sleep()` makes in `new Promise` is put down to the line that sleeps. */
export function sleeperOf(sites: readonly Site[]): Origin | undefined {
  const promise = sites.findIndex(({ file, name }) => file === '' && name === 'Promise');
  const caller = promise === -1 ? undefined : originOf(sites.slice(promise + 2));
  const origin = originOf(sites);
  return origin && caller?.maker === 'user' ? { ...caller, maker: origin.maker } : origin;
}
