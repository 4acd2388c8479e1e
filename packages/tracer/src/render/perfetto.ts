// Chrome's trace event format, which Perfetto opens.
import { formatLocation, type SourceLocation } from '@throughline/probe/model';
import { createLabeller, createStepLabeller } from '../model/step-label';
import { stepAt } from '../model/steps';
import type { Trace } from '../model/trace-file';
import { traceTitle, type Tree } from '../model/tree';

interface TraceEvent {
  /** The kind of event. */
  readonly ph: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

interface Track {
  readonly pid: number;
  readonly tid: number;
}

function* traceEvents(tree: Tree, track: Track, origin: number, nextId: () => number): Generator<TraceEvent> {
  const { trace, steps } = tree;
  const { id: request, kind, status, outcome, dropped, duration } = trace;
  const describe = createLabeller(tree);
  const describeStep = createStepLabeller(tree);
  const title = traceTitle(trace);
  const nanoseconds = (time: number): number => Math.round((trace.start - origin + time) * 1e6);
  const at = (time: number): object => ({ ...track, ts: nanoseconds(time) / 1000 });
  const where = (place: SourceLocation): object =>
    place.file === null ? {} : { location: formatLocation(place, trace.cwd) };

  // Requests overlap, so each is an async slice on a track beside its thread.
  const whole = { cat: kind, name: title, id: nextId() };
  yield { ph: 'b', ...whole, ...at(0), args: { request, status, outcome, dropped, keys: trace.keys } };
  yield { ph: 'e', ...whole, ...at(duration) };

  for (const step of steps) {
    const { before, after, phase, resource } = step;
    const dur = (nanoseconds(after) - nanoseconds(before)) / 1000;
    const { label: name, ...place } = describeStep(step);
    const made = resource && { type: resource.type, asyncId: resource.id, ...where(place) };
    yield { ph: 'X', cat: phase, name, ...at(before), dur, args: { request, title, phase, ...made } };
  }

  for (const resource of trace.resources) {
    const { init, runs } = resource;
    const flow = { cat: 'async', name: describe(resource).label };
    // An arrow has to start in a slice.
    if (runs.length > 0 && stepAt(steps, init) === undefined)
      yield { ph: 'X', cat: 'init', name: `init ${flow.name}`, ...at(init), dur: 0, args: { request } };
    for (const { before } of runs) {
      const id = nextId();
      yield { ph: 's', ...flow, id, ...at(init) };
      yield { ph: 'f', bp: 'e', ...flow, id, ...at(before) };
    }
  }

  for (const mark of tree.marks) {
    const { rule, message, fix } = mark;
    yield {
      ph: 'i',
      s: 't',
      cat: 'finding',
      name: rule,
      ...at(mark.at),
      args: { request, message, fix, ...where(mark) },
    };
  }
}

function trackNames({ pid, thread }: Trace, track: Track): TraceEvent[] {
  const named = (name: string, text: string): TraceEvent => ({
    ph: 'M',
    name,
    ...track,
    ts: 0,
    args: { name: text },
  });
  return [
    named('process_name', `node ${pid}`),
    named('thread_name', thread === 0 ? 'main thread' : `worker ${thread}`),
  ];
}

export interface PerfettoWriter {
  readonly head: string;
  /** The text to append for one more trace. */
  add(tree: Tree): string;
  readonly tail: string;
}

/** Makes the file piece by piece. Times are microseconds from `origin`: by default, the start of the first trace. */
export function createPerfettoWriter(origin?: number): PerfettoWriter {
  // Node numbers each process's threads from 0, and Perfetto knows a thread by its number alone.
  const tracks = new Map<string, Track>();
  let lastId = 0;
  return {
    head: '{"displayTimeUnit":"ms","traceEvents":[',
    add(tree): string {
      const { trace } = tree;
      const separator = tracks.size === 0 ? '' : ',';
      const key = `${trace.pid} ${trace.thread}`;
      const track = tracks.get(key) ?? { pid: trace.pid, tid: tracks.size + 1 };
      const events = [
        ...(tracks.has(key) ? [] : trackNames(trace, track)),
        ...traceEvents(tree, track, (origin ??= trace.start), () => ++lastId),
      ];
      tracks.set(key, track);
      return separator + events.map((event) => `\n${JSON.stringify(event)}`).join(',');
    },
    tail: '\n]}\n',
  };
}
