// The worker's reports of a block that has not ended. Its own `process.stderr` goes through the blocked main thread.
import type { Site } from '@throughline/probe';
import { locateCode } from './location';
import { inAtomicsWait, inRequire } from './node-frames';
import { writeOrDrop } from './stderr';
import { MIN_CPU_SHARE } from './time-use';
import { describeCulprit, formatFrames, formatReport } from './wording';

/** The latest samples of a block that goes on, as the main thread sends them to the worker. */
export interface OngoingBlock {
  readonly request: { readonly id: string; readonly name: string } | undefined;
  /** Empty if several requests took turns. */
  readonly stacks: ReadonlyArray<readonly Site[]>;
  readonly cpuShare: number;
  /** Node keeps source maps, so a loader may have compiled the code in memory. */
  readonly sourceMapsEnabled: boolean;
}

/** Loading a large application takes seconds, and is no cause for alarm. */
const LONGEST_LOAD_MS = 30_000;

function write(duration: number, detail: string, stack: string = ''): void {
  writeOrDrop(
    formatReport(
      `the event loop has been blocked for ${Math.round(duration)} ms and still is${detail}`,
      stack,
    ),
  );
}

export function isWorthWriting(duration: number, { request, stacks, cpuShare }: OngoingBlock): boolean {
  const heldByDebugger = cpuShare < MIN_CPU_SHARE && !stacks.some(inAtomicsWait);
  const startingUp = request === undefined && duration < LONGEST_LOAD_MS && stacks.some(inRequire);
  return !heldByDebugger && !startingUp;
}

export function writeOngoing(duration: number, { request, stacks }: OngoingBlock): void {
  const { file, line, frames } = locateCode(stacks);
  const culprit = describeCulprit({ requestId: request?.id, requestName: request?.name, file, line });
  write(duration, culprit, formatFrames(frames));
}

export function writeOngoingNativeCall(duration: number): void {
  write(duration, ': a native call, whose caller can be named only when it returns.');
}
