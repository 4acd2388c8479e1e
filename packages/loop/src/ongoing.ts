import { writeSync } from 'node:fs';
import type { Site } from '@throughline/probe';
import { inAtomicsWait, isLoading, STANDSTILL } from './evidence';
import { commonestPlace } from './place';
import { culpritOf, withStack } from './wording';

/** The latest samples of a block that goes on, as the main thread tells them to the worker. */
export interface Sighting {
  readonly request: { readonly id: string; readonly name: string } | undefined;
  /** Empty if several requests took turns. */
  readonly stacks: ReadonlyArray<readonly Site[]>;
  readonly cpuShare: number;
}

/** Loading a large application takes seconds, and is no cause for alarm. */
const LONGEST_LOAD_MS = 30_000;

// A worker's own stderr goes through the main thread, which is blocked.
function write(duration: number, detail: string, stack: string = ''): void {
  const headline = `the event loop has been blocked for ${Math.round(duration)} ms and still is${detail}`;
  try {
    writeSync(2, `${withStack(headline, stack)}\n`);
  } catch {
    // With no working stderr there is nobody left to tell.
  }
}

export function writeSighting(duration: number, { request, stacks, cpuShare }: Sighting): void {
  const heldByDebugger = cpuShare < STANDSTILL && !stacks.some(inAtomicsWait);
  const startingUp = request === undefined && duration < LONGEST_LOAD_MS && stacks.some(isLoading);
  if (heldByDebugger || startingUp) return;
  const { file, line, stack } = commonestPlace(stacks);
  write(duration, culpritOf({ requestId: request?.id, requestName: request?.name, file, line }), stack);
}

export function writeUnanswered(duration: number): void {
  write(duration, ': a native call, whose caller can be named only when it returns.');
}
