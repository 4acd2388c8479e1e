import { executionAsyncId } from 'node:async_hooks';
import { captureStack, nearestUserFrame } from '@throughline/probe';
import { STALL_MS } from '@throughline/rules';
import { loopTurn, now } from '../../clock';
import type { CheckerState } from '../../state';
import type { TrackedRequest } from '../../tracking/request';
import { COST } from '../../tracking/running';
import { measureWork, noteStall, takeReading } from './work';

/** A prime, so that the samples fall on each step of a loop in turn. */
const SAMPLE_EVERY = 61;
const MIN_LINKS = 4;

/** Counts a tick or a promise. `below` is the hook that was told of it. */
export function noteQueued(
  state: CheckerState,
  { id, serial, ticks, store }: TrackedRequest,
  below: Function,
): void {
  state.running.overhead += COST.queued;
  if (++ticks.queued % SAMPLE_EVERY !== 0) return;
  const { chain } = ticks;
  const [turn, link] = [loopTurn(), executionAsyncId()];
  if (chain?.turn !== turn) {
    ticks.chain = { start: takeReading(state), turn, links: 0, lastLink: link, sampledLines: new Set() };
    return;
  }
  if (link !== chain.lastLink) chain.links++;
  chain.lastLink = link;
  const duration = now() - chain.start.at;
  if (ticks.starved || store?.isIgnored || chain.links < MIN_LINKS || duration < STALL_MS) return;
  const { work } = measureWork(
    state,
    { kind: 'starved', start: chain.start.at, duration },
    chain.start,
    true,
  );
  // On Node 20 the processor time includes V8's compiler threads, so ask for more. The watchdog sees shorter chains.
  const frame = work >= STALL_MS ? nearestUserFrame(captureStack(12, below)) : undefined;
  if (frame === undefined) return;
  // A line that requeues comes up again. A framework's long render may pass through a line of the user's just once.
  const place = `${frame.line}:${frame.file}`;
  if (!chain.sampledLines.has(place)) return void chain.sampledLines.add(place);
  ticks.starved = true;
  noteStall(state, state.timing.chains, {
    file: frame.file,
    line: frame.line,
    request: id,
    serial,
    duration,
    work,
  });
}
