import { resolveSite, type Site } from '@throughline/probe';
import type { Creator, Place } from '@throughline/rules';

/** The user's line that led to a resource. */
export interface Origin extends Place {
  readonly creator: Creator;
  /** The name of the function that the line called. */
  readonly callee: string;
  /** That function is a library's constructor. */
  readonly isConstructed: boolean;
}

/** Node's modules that create only the resource that their caller asked for, so that it counts as the caller's. */
const PLAIN_NODE =
  /^$|^node:(?:internal\/)?(?:timers|async_|promise_hooks|process\/task_queues|net$|tls|_tls_|dgram|worker|child_process|fs\/watchers|fs$|http2)/;
const CONSTRUCTOR = /^[A-Z][\w$]*$/;

export function findOrigin(stack: readonly Site[]): Origin | undefined {
  const frames = stack.filter(({ awaiting }) => !awaiting).map(resolveSite);
  const at = frames.findIndex(({ kind }) => kind === 'user');
  if (at === -1) return undefined;
  const { file, line } = frames[at]!;
  const callee = frames[at - 1]?.name ?? '';
  const agent = frames
    .slice(0, at)
    .find((frame) => frame.kind !== 'throughline' && !PLAIN_NODE.test(frame.file));
  // Whoever writes `new Client()` asks for its connection and timers; whoever sends a query does not.
  const isConstructed =
    agent?.kind === 'library' && frames[at - 1]!.kind === 'library' && CONSTRUCTOR.test(callee);
  const creator =
    agent === undefined || isConstructed ? 'user' : agent.kind === 'runtime' ? 'node' : 'library';
  return { file, line, creator, callee, isConstructed };
}

/** As `findOrigin`, but a timer that a `sleep()` makes in `new Promise` is put down to the line that sleeps. */
export function findTimerOrigin(stack: readonly Site[]): Origin | undefined {
  const promise = stack.findIndex(({ file, name }) => file === '' && name === 'Promise');
  const sleeper = promise === -1 ? undefined : findOrigin(stack.slice(promise + 2));
  const origin = findOrigin(stack);
  return origin && sleeper?.creator === 'user' ? { ...sleeper, creator: origin.creator } : origin;
}
