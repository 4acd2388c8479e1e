import { performance } from 'node:perf_hooks';
import { detach, RUNTIME } from '@throughline/core/internal';
import type { ThreadProfile } from '../model/build-profile';
import { createGroups } from './groups';
import { createAttribution } from './attribution';
import { followRequests } from './requests';
import { openSampler } from './sampler';
import { createStackTable } from './stack-table';
import { startSwitchLog } from './switch-log';

/** The log and the samples are added up and emptied at either limit, so that memory stays bounded. */
const MAX_SWITCHES = 1_000_000;
const MAX_BATCH_MS = 600_000;
const CHECK_MS = 1000;
/** Samples only say where time went: how much each request had comes from the switch log. Each one wakes a thread. */
const SAMPLE_MS = 10;
/** A program that is profiled from its start may be over in a moment. */
const COMMAND_SAMPLE_MS = 4;

export interface RecorderSettings {
  /** The names of keys. */
  readonly by: readonly string[];
  /** Group a request that no router has named by its path. */
  readonly guessRoutes?: boolean;
  /** None of the program's code has run yet. */
  readonly fromStart?: boolean;
}

/** Profiles this thread until the function that it returns is called. It keeps no process alive. */
export function startRecorder({
  by,
  guessRoutes = false,
  fromStart = false,
}: RecorderSettings): () => ThreadProfile {
  if (RUNTIME !== 'node')
    throw new Error(
      `The profiler needs Node: ${RUNTIME} lacks the hooks that tell whose callback is running.`,
    );
  const sampler = openSampler(fromStart ? COMMAND_SAMPLE_MS : SAMPLE_MS);
  sampler.start();
  const [start, startedAt] = [Date.now(), performance.now()];
  const groups = createGroups(by, guessRoutes);
  const requests = followRequests(groups, by.length > 0);
  const log = startSwitchLog(requests, fromStart);
  const stacks = createStackTable();
  const attribution = createAttribution();
  let batchStart = startedAt;

  function addBatch(): number {
    const switches = log.take();
    const { nodes, samples } = sampler.stop();
    const code = stacks.add(nodes);
    attribution.add(
      switches,
      samples.flatMap(({ node, time }) => (code.has(node) ? { time, code: code.get(node)! } : [])),
    );
    return switches.ends[switches.ends.length - 1]!;
  }

  function emptyIfFull(): void {
    if (log.size() < MAX_SWITCHES && performance.now() - batchStart < MAX_BATCH_MS) return;
    batchStart = addBatch();
    sampler.start();
    log.restart();
  }

  const timer = detach(() => setInterval(emptyIfFull, CHECK_MS).unref());
  return () => {
    let stoppedAt: number;
    try {
      stoppedAt = addBatch();
    } finally {
      clearInterval(timer);
      log.stop();
      requests.stop();
      sampler.close();
    }
    const duration = stoppedAt - startedAt;
    return { start, duration, cwd: process.cwd(), frames: stacks.frames, ...attribution.close(groups.all) };
  };
}
