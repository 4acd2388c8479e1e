// How much of a stretch of time was the application's own work.
import { overlap, type DetectedBlock } from '@throughline/loop/internal';
import { captureStack, type Site } from '@throughline/probe';
import type { Block, Stall } from '@throughline/rules';
import { now } from '../../clock';
import type { CheckerState } from '../../state';
import { COST, costSince, findSliceAt, type CheckerCost } from '../../tracking/running';

export interface Reading extends Readonly<CheckerCost> {
  readonly at: number;
  readonly cpu: number;
  readonly stackTime: number;
}

interface Stretch {
  readonly kind?: DetectedBlock['kind'];
  readonly start: number;
  readonly duration: number;
  /** The share of it in which samples showed the process to be running. */
  readonly runningShare?: number;
}

/** The ticks and promises that one request has queued since the loop last turned. */
export interface Chain {
  readonly start: Reading;
  readonly turn: number;
  /** How many different callbacks were seen to queue them. One callback that makes many promises is no chain. */
  links: number;
  lastLink: number;
  /** The user's lines at which it was sampled once it had become long. */
  readonly sampledLines: Set<string>;
}

/** What is known of one request's ticks and promises. */
export interface TickCount {
  queued: number;
  chain: Chain | undefined;
  starved: boolean;
}

export interface TimingState {
  readonly blocks: Array<Block & { readonly serial: number }>;
  readonly chains: Array<Stall & { readonly serial: number }>;
  readonly loads: Array<{ from: number; to: number }>;
  /** The milliseconds spent on capturing stacks, which is the checker's greatest cost. */
  stackTime: number;
}

// Taken now, since a test may stub it.
const cpuUsage = process.threadCpuUsage ?? process.cpuUsage;

const MAX_STALLS = 1000;
const LOADS_KEPT = 64;
/** Loads this close together are one: the time between them goes on finding and compiling the next. */
const LOAD_GAP_MS = 20;
/** A stretch with this share of loading is all loading, since a bundle with no source map hides the start of its modules. */
const MOSTLY_LOADING = 0.75;
/** With the machine, and with how warm the code is, the guesses in `COST` are off by up to this factor either way. */
const COST_ERROR = 3;
/** Each hook stands for a step of the user's code. Without the hooks, V8 can fit several steps in a processor cycle. */
const FASTEST_STEP_NS = 0.1;

export function createTickCount(): TickCount {
  return { queued: 0, chain: undefined, starved: false };
}

export function createTimingState(): TimingState {
  return { blocks: [], chains: [], loads: [], stackTime: 0 };
}

export function noteStall<Kind>(state: CheckerState, stalls: Kind[], stall: Kind): void {
  if (stalls.length < MAX_STALLS) stalls.push(stall);
  // Urgent: if the chain never ends, there is no later chance to send the finding.
  state.changed(true);
}

export function captureTimedStack({ timing }: CheckerState, limit: number, below: Function): Site[] {
  const from = now();
  const sites = captureStack(limit, below);
  timing.stackTime += now() - from;
  return sites;
}

export function takeReading({ running, timing }: CheckerState): Reading {
  const { user, system } = cpuUsage();
  return {
    at: now(),
    cpu: (user + system) / 1000,
    hooks: running.hooks,
    overhead: running.overhead,
    stackTime: timing.stackTime,
  };
}

export function noteLoad<Result>({ timing: { loads }, requests }: CheckerState, load: () => Result): Result {
  let from = now();
  const { started } = requests;
  try {
    return load();
  } finally {
    // A script that does its work at the top level is not merely loading.
    if (requests.started === started) {
      while (loads.length > 0 && loads.at(-1)!.to + LOAD_GAP_MS >= from)
        from = Math.min(from, loads.pop()!.from);
      if (loads.push({ from, to: now() }) > LOADS_KEPT) loads.shift();
    }
  }
}

/**
 * What is left of a stretch without module loading, the checker's cost and, if the thread was `computing`, its time off
 * the processor. `before` is a reading from its start or earlier. It is at most the `ownShare` that samples showed.
 */
export function measureWork(
  state: CheckerState,
  { kind, start, duration, runningShare = 1 }: Stretch,
  before: Reading,
  computing: boolean,
  ownShare: number = 1,
): { work: number; mostWork: number } {
  const [from, to] = [{ at: start }, { at: start + duration }];
  const after = takeReading(state);
  const loading = overlap(state.timing.loads, from, to);
  if (loading > duration * MOSTLY_LOADING) return { work: 0, mostWork: 0 };
  const cpu = after.cpu - before.cpu;
  // Both are upper bounds: `before` may be from long before the start, and samples see every thread.
  const onCpu = computing ? Math.min(runningShare, cpu / (after.at - start)) : 1;
  const workIn = (time: number, costNs: number): number =>
    (time - loading) * onCpu - (after.stackTime - before.stackTime) - costNs / 1e6;

  // A chain that waits for a condition is mostly the checker's cost, and would still be as long without it.
  const margin = kind === 'starved' ? 1 / COST_ERROR : COST_ERROR;
  const highestCost = ({ hooks, overhead }: CheckerCost): number => hooks * COST.hook + overhead * margin;
  const cost = costSince(before, after);
  const slice = findSliceAt(state.running, start + duration / 2);
  const leastWork = Math.max(
    workIn(duration, highestCost(cost)),
    // A slice's own cost leaves out that of the requests just before it.
    slice === undefined ? 0 : workIn(overlap([slice], from, to), highestCost(slice)),
    // In a tight loop, the guess at the cost is more than the whole time. The number of steps still shows work.
    workIn(duration, 0) * Math.min(1, (cost.hooks * FASTEST_STEP_NS) / 1e6 / Math.max(1, cpu)),
  );
  const sampled = duration * ownShare * onCpu;
  return {
    work: Math.min(sampled, leastWork),
    mostWork: Math.min(sampled, workIn(duration, cost.overhead / COST_ERROR)),
  };
}
