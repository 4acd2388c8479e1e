// The watchdog's thread. It sleeps until a heartbeat is overdue, then interrupts the main thread for samples.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { setImmediate as turn } from 'node:timers/promises';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import * as board from './board';
import { cpuTime, moment, now } from './clock';
import { watchCrowd } from './crowd';
import { SEES_SLEEP } from './evidence';
import { writeSighting, writeUnanswered, type Sighting } from './ongoing';
import type { WorkerSettings } from './sampler';

/** A block that goes on is written out at this age, and again each time that its age doubles. */
const ONGOING_MS = 1000;
/** Turns that end short of the threshold are worth one sample in this time, and this many in a burst. */
const SPARE_SAMPLE_MS = 100;
const SPARE_SAMPLE_BURST = 50;
/** V8 mostly interrupts a loop of `await`s between two microtasks, where there is no stack. It takes many tries. */
const HURRIED_SAMPLES = 300;
const HURRIED_STEP_MS = 0.2;
/** While heartbeats are further apart than this share of the threshold, the CPU time is read this often. */
const DOZE = 1.8;
/** More CPU time than an idle process uses between two readings. */
const STIR_MS = 2;

const settings = workerData as WorkerSettings;
const { flags, times, threshold, ongoing, expression } = settings;

function sleep(milliseconds: number): void {
  const dueAt = now() + milliseconds;
  Atomics.wait(flags, board.ALARM, 0, milliseconds);
  const wokeAt = now();
  if (wokeAt - dueAt < threshold / 2) return;
  times[board.OVERSLEPT_FROM] = dueAt;
  times[board.OVERSLEPT_TO] = wokeAt;
}

function mainThreadSleeps(): boolean {
  try {
    return !SEES_SLEEP || /\) [SD] /.test(readFileSync('/proc/self/stat', 'latin1'));
  } catch {
    return false;
  }
}

/** The session is closed at once: Node prints a debugger's banner if the process exits while one is open. */
function ask(beat: number, question: number): void {
  times[board.ASKED_AT] = Infinity;
  times[board.ASLEEP] = 0;
  Atomics.store(flags, board.ASKED_BEAT, beat);
  Atomics.store(flags, board.QUESTION, question);
  Atomics.store(flags, board.CONNECTED, 1);
  try {
    if (Atomics.load(flags, board.STOPPED) === 1) return;
    const session = new Session();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression, silent: true, disableBreaks: true });
    session.disconnect();
    // Only now, or a delay in this thread would pass for a native call in the other.
    times[board.ASKED_CPU] = cpuTime();
    times[board.ASKED_AT] = now();
  } finally {
    Atomics.store(flags, board.CONNECTED, 0);
    Atomics.notify(flags, board.CONNECTED);
  }
}

/** Samples thin out as a block grows old, so that even an endless one takes little memory. */
function stepAt(age: number): number {
  return age < threshold ? threshold / 10 : Math.max(threshold / 5, age / 200);
}

/** Samples the turn that began after `since` until the heartbeat after `beat`, and returns the number of samples. */
async function follow(beat: number, since: number): Promise<number> {
  const crowd = watchCrowd(settings);
  let samples = 0;
  // Only the time that this thread saw pass: it does not grow while the whole process is stopped.
  let age = 0;
  let writeAt = Math.max(ONGOING_MS, threshold);
  let unansweredFor = 0;
  // A question that was lost, at the limit of the stack say, must not silence all later ones.
  Atomics.store(flags, board.QUESTION, board.NOTHING);
  Atomics.store(flags, board.NO_LINE_YET, 0);
  // And what was told too late is about another block.
  receiveMessageOnPort(parentPort!);
  while (Atomics.load(flags, board.BEAT) === beat) {
    const hurry = samples < HURRIED_SAMPLES && Atomics.load(flags, board.NO_LINE_YET) === 1;
    const step = crowd.present ? stepAt(threshold) : hurry ? HURRIED_STEP_MS : stepAt(age);
    const due = age >= writeAt;
    const asking = Atomics.load(flags, board.QUESTION) === board.NOTHING && (due || !crowd.lasting);
    if (asking) {
      ask(beat, due ? board.SAMPLE_AND_TELL : board.SAMPLE);
      samples++;
      unansweredFor = 0;
      if (due) writeAt *= 2;
    } else if (due && unansweredFor > age / 4) {
      if (ongoing === 'all') writeUnanswered(now() - since);
      writeAt *= 2;
    }
    const before = now();
    // Node frees a closed session only when this thread's own loop turns.
    if (!crowd.lasting) await turn();
    sleep(step);
    crowd.look();
    const slept = Math.min(now() - before, step + threshold);
    age += slept;
    unansweredFor += slept;
    if (Atomics.load(flags, board.QUESTION) !== board.NOTHING && mainThreadSleeps())
      times[board.ASLEEP]! += slept;
    const sighting: Sighting | undefined = receiveMessageOnPort(parentPort!)?.message;
    const wanted = sighting && (ongoing === 'all' || sighting.request !== undefined);
    if (wanted && Atomics.load(flags, board.BEAT) === beat) writeSighting(now() - since, sighting);
  }
  return samples;
}

function isDormant(): boolean {
  return times[board.PATIENCE]! > threshold * DOZE;
}

/** Waking this thread costs much less than waking the main one. Samples if the process did any work meanwhile. */
async function doze(milliseconds: number): Promise<void> {
  const before = moment();
  sleep(Math.min(milliseconds, threshold * DOZE));
  const stirred = cpuTime() - before.cpu > Math.max(STIR_MS, threshold / 25);
  if (stirred && isDormant()) await follow(Atomics.load(flags, board.BEAT), before.at);
}

async function watch(): Promise<void> {
  // A saturated server has long turns all the time. Once they have used up the spare samples, only blocks get any.
  let spareFrom = -Infinity;
  while (Atomics.load(flags, board.STOPPED) === 0) {
    const beat = Atomics.load(flags, board.BEAT);
    const beatAt = times[board.BEAT_AT]!;
    const at = now();
    const wait = beatAt + Math.max(times[board.PATIENCE]!, at < spareFrom ? threshold : 0) - at;
    if (wait > 0) {
      if (isDormant()) await doze(wait);
      else sleep(wait);
      continue;
    }
    const samples = await follow(beat, beatAt);
    if (now() - beatAt < threshold)
      spareFrom = Math.max(spareFrom, at - SPARE_SAMPLE_BURST * SPARE_SAMPLE_MS) + samples * SPARE_SAMPLE_MS;
  }
}

void watch();
