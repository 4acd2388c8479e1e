// What a saved trace has to look like. Fields beyond the documented minimum get defaults.
import type { Mark, OwnRun, Resource, Run, Trace } from '@throughline/tracer/model';
import { dictionary, flag, list, number, oneOf, or, record, ShapeError, text, type Reader } from './shape';

const PHASES = ['nextTick', 'microtask', 'timers', 'poll', 'check', 'close'] as const;

function forwards<T extends OwnRun>(read: Reader<T>): Reader<T> {
  return (value) => {
    const run = read(value);
    if (run.after < run.before) throw new ShapeError('ends before it begins');
    return run;
  };
}

function listOrNone<T>(read: Reader<T>): Reader<T[]> {
  return (value) => list(read)(value ?? []);
}

const place = { file: or(text, null), line: or(number, null) };
const times = { before: number, after: number };

const savedResource = record<Omit<Resource, 'name' | 'trigger'> & Partial<Resource>>({
  id: number,
  parent: or(number, null),
  type: text,
  ...place,
  init: number,
  runs: list(forwards(record<Run>({ ...times, phase: oneOf(...PHASES) }))),
  trigger: or(number),
  name: or(text),
  caller: or(text),
  call: or(number),
  delay: or(number),
  settled: or(number),
  pending: flag,
  unref: flag,
});

function resource(value: unknown): Resource {
  const saved = savedResource(value);
  saved.runs.sort((a, b) => a.before - b.before);
  return Object.assign(saved, {
    name: saved.name ?? saved.type,
    trigger: saved.trigger ?? saved.parent ?? 0,
  });
}

function resourceTree(value: unknown): Resource[] {
  const resources = list(resource)(value).sort((a, b) => a.init - b.init);
  const parents = new Map<number | null, number | null>();
  for (const { id, parent } of resources) {
    if (parents.has(id)) throw new ShapeError(`has the id ${id} twice`);
    parents.set(id, parent);
  }
  // Each id is visited once: a climb stops where an earlier one has been.
  const climbOf = new Map<number | null, number>();
  for (const { id: climb } of resources) {
    let id: number | null = climb;
    for (; parents.has(id) && !climbOf.has(id); id = parents.get(id)!) climbOf.set(id, climb);
    if (climbOf.get(id) === climb) throw new ShapeError(`has a resource, ${id}, that is its own ancestor`);
  }
  return resources;
}

export const traceShape: Reader<Trace> = record<Omit<Trace, 'sources'>>({
  id: text,
  name: text,
  path: or(text),
  kind: or(oneOf('request', 'job', 'program'), 'request'),
  pid: number,
  thread: number,
  start: number,
  duration: number,
  status: or(number, null),
  outcome: or(oneOf('completed', 'failed', 'aborted', 'unfinished'), 'completed'),
  dropped: or(number, 0),
  skipped: or(number, 0),
  runs: listOrNone(forwards(record<OwnRun>({ ...times, phase: oneOf(...PHASES, 'main') }))),
  resources: resourceTree,
  marks: listOrNone(
    record<Mark>({
      rule: text,
      at: number,
      duration: number,
      resource: or(number),
      ...place,
      message: text,
      fix: text,
    }),
  ),
  cwd: or(text),
  digests: or(dictionary(text)),
});
