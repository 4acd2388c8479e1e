// What a saved trace has to look like. Fields beyond the documented minimum get defaults, and unknown ones are dropped.
import type { Resource, Trace } from '@throughline/tracer/model';
import * as v from 'valibot';

const PHASES = ['nextTick', 'microtask', 'timers', 'poll', 'check', 'close'] as const;

const text = v.string();
const number = v.pipe(
  v.number(),
  v.check((value) => Math.abs(value) <= 1e15, 'is not a number in range'),
);
const flag = v.pipe(
  v.nullish(v.boolean()),
  v.transform((value) => value || undefined),
);
const location = { file: v.nullish(text, null), line: v.nullish(number, null) };

/** A field that may be left out, or be `null`. */
function optional<Value>(schema: v.GenericSchema<unknown, Value>) {
  return v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );
}

function runsIn<const Phases extends readonly string[]>(phases: Phases) {
  const run = v.pipe(
    v.object({ before: number, after: number, phase: v.picklist(phases) }),
    v.check(({ before, after }) => before <= after, 'ends before it begins'),
  );
  return v.pipe(
    v.array(run),
    v.sortItems((a, b) => a.before - b.before),
  );
}

const resource = v.pipe(
  v.object({
    id: number,
    parent: v.nullish(number, null),
    type: text,
    ...location,
    init: number,
    runs: runsIn(PHASES),
    trigger: optional(number),
    name: optional(text),
    column: optional(number),
    caller: optional(text),
    call: optional(number),
    within: optional(number),
    operation: optional(text),
    queued: optional(number),
    delay: optional(number),
    settled: optional(number),
    pending: flag,
    unref: flag,
  }),
  v.transform((saved): Resource => {
    const { type, parent, name = type, trigger = parent ?? 0 } = saved;
    return Object.assign(saved, { name, trigger });
  }),
);

/** Why the resources are no tree, if they are none. */
function findTreeFault(resources: readonly Resource[]): string | undefined {
  const parents = new Map<number | null, number | null>();
  for (const { id, parent } of resources) {
    if (parents.has(id)) return `has the id ${id} twice`;
    parents.set(id, parent);
  }
  // Each id is visited once: a walk up the parents stops where an earlier one has been.
  const visitedFrom = new Map<number | null, number>();
  for (const { id: start } of resources) {
    let id: number | null = start;
    for (; parents.has(id) && !visitedFrom.has(id); id = parents.get(id)!) visitedFrom.set(id, start);
    if (visitedFrom.get(id) === start) return `has a resource, ${id}, that is its own ancestor`;
  }
  return undefined;
}

const mark = v.object({
  rule: text,
  at: number,
  duration: number,
  resource: optional(number),
  ...location,
  message: text,
  fix: text,
});

export const traceSchema: v.GenericSchema<unknown, Trace> = v.object({
  id: text,
  name: text,
  path: optional(text),
  kind: v.nullish(v.picklist(['request', 'job', 'program']), 'request'),
  pid: number,
  thread: number,
  start: number,
  duration: number,
  status: v.nullish(number, null),
  outcome: v.nullish(v.picklist(['completed', 'failed', 'aborted', 'unfinished']), 'completed'),
  dropped: v.nullish(number, 0),
  skipped: v.nullish(number, 0),
  runs: v.nullish(runsIn([...PHASES, 'main']), () => []),
  resources: v.pipe(
    v.array(resource),
    v.check(
      (resources) => findTreeFault(resources) === undefined,
      ({ input }) => findTreeFault(input)!,
    ),
    v.sortItems((a, b) => a.init - b.init),
  ),
  marks: v.nullish(v.array(mark), () => []),
  delayedBy: optional(
    v.object({
      at: number,
      duration: number,
      request: optional(v.object({ id: text, name: text })),
      ...location,
    }),
  ),
  keys: optional(v.record(text, text)),
  cwd: optional(text),
  digests: optional(v.record(text, text)),
});
