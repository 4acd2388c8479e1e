import { startMonitor, type DetectedBlock } from '@throughline/loop/internal';
import { isUserFile, sourceLine, type Frame } from '@throughline/probe';
import { STALL_MS, type Block } from '@throughline/rules';
import { now } from '../../clock';
import type { CheckerState } from '../../state';
import { findSliceAt } from '../../tracking/running';
import { isNodeLoader, measureOwnShare } from './own-share';
import { measureWork, noteStall, takeReading } from './work';

const READINGS_KEPT = 8;
/** The user's line is at most this many frames from the top in a direct call, such as `execSync`. */
const SHALLOW_FRAMES = 4;
const LOADS_A_MODULE = /\b(?:require|import)\s*\(|^import\b/;
/** Node loads these, `fetch` among them, at their first use. */
const BUNDLED_LIBRARY = /^node:internal\/(?:deps|bootstrap\/web)\//;

/** What the user's line was doing, from its text and the frames that it called. */
export function describeCall(
  source: string,
  called: ReadonlyArray<Pick<Frame, 'file'>>,
): Pick<Block, 'inLibrary' | 'inBundledLibrary' | 'call'> {
  // A sample that is taken just after Node has compiled `fetch` shows none of its frames.
  const inBundledLibrary = /\bfetch\(/.test(source) || called.some(({ file }) => BUNDLED_LIBRARY.test(file));
  const isAwaited = inBundledLibrary || (called.length > 0 && /\bawait\b|\.then\(/.test(source));
  const call = /Sync\(/.test(source) ? 'synchronous' : isAwaited ? 'asynchronous' : undefined;
  return { inLibrary: inBundledLibrary || called.length > SHALLOW_FRAMES, inBundledLibrary, call };
}

/** A child process and `Atomics.wait` hold the loop without using the processor. */
function isWaiting({ file, name }: Frame): boolean {
  return file.endsWith('child_process') || name === 'wait';
}

/** Starts the watchdog. The function that it returns judges a block that has only just ended, and stops it. */
export function watchBlocks(state: CheckerState): () => void {
  const readings = [takeReading(state)];

  function onHeartbeat(): void {
    if (now() - readings.at(-1)!.at < STALL_MS / 2) return;
    if (readings.push(takeReading(state)) > READINGS_KEPT) readings.shift();
  }

  function onBlock(block: DetectedBlock): void {
    const { kind, start, duration, scope } = block;
    // The watchdog knows of one store only: not the application's own, nor that of a test file's copy of Throughline.
    const request =
      scope === undefined
        ? findSliceAt(state.running, start + duration / 2)?.request
        : state.shadowByContext.get(scope.base)?.context?.request;
    if (request === undefined || request.store?.isIgnored || (kind === 'starved' && request.ticks.starved))
      return;
    const { file, line, frames, frameIndex } = block.locate();
    if (file === undefined || line === undefined || !isUserFile(file)) return;
    const called = frames.slice(0, frameIndex);
    const source = sourceLine(file, line) ?? '';
    const call = describeCall(source, called);
    if (called.some(isNodeLoader)) return;
    if (call.inLibrary && LOADS_A_MODULE.test(source)) return;
    const before = readings.findLast(({ at }) => at <= start) ?? readings[0]!;
    const computing = !(kind === 'native' && called.some(isWaiting));
    const work = measureWork(state, block, before, computing, measureOwnShare(block));
    const stall = { file, line, request: request.id, serial: request.serial, duration, ...work, ...call };
    noteStall(state, kind === 'starved' ? state.timing.chains : state.timing.blocks, stall);
  }

  const monitor = startMonitor(
    { threshold: STALL_MS, ongoing: 'requests' },
    { block: onBlock, delay: onHeartbeat },
  );
  return () => monitor.stop();
}
