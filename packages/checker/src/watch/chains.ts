import { executionAsyncId } from 'node:async_hooks';
import { captureStack, nearestUserFrame } from '@throughline/probe';
import { isLong, STALL_MS } from '@throughline/rules';
import { now, setImmediate } from '../clock';
import { takeReading, workIn, type Reading } from './effort';
import type { Life } from './life';
import { outside } from './mark';
import { COST, running } from './running';
import { chains, noteStall } from './stalls';

/** The ticks and promises that one request has queued since the loop last turned. */
export interface Chain {
  readonly start: Reading;
  /** How many different callbacks were seen to queue them. One callback that makes many promises is no chain. */
  links: number;
  lastLink: number;
}

/** Odd, so that the looks fall on each step of a loop in turn. */
const LOOK_EVERY = 61;
const MIN_LINKS = 4;

function startChain(life: Life): void {
  life.chain = { start: takeReading(), links: 0, lastLink: executionAsyncId() };
  outside(() => setImmediate(() => (life.chain = undefined)).unref());
}

/** Counts a tick or a promise. `below` is the hook that was told of it. */
export function noteQueued(life: Life, below: Function): void {
  running.overhead += COST.queued;
  if (++life.queued % LOOK_EVERY !== 0) return;
  const { chain } = life;
  if (chain === undefined) return startChain(life);
  const link = executionAsyncId();
  if (link !== chain.lastLink) chain.links++;
  chain.lastLink = link;
  if (life.starved || chain.links < MIN_LINKS) return;
  const duration = now() - chain.start.at;
  if (duration < STALL_MS) return;
  const work = workIn(chain.start.at, duration, chain.start, true);
  const frame = isLong({ duration, work }) ? nearestUserFrame(captureStack(12, below)) : undefined;
  if (frame === undefined) return;
  life.starved = true;
  noteStall(chains, life, { file: frame.file, line: frame.line, duration, work });
}
