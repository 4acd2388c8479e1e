export interface Timed {
  /** One use of the feature. If it returns a promise, that is awaited. */
  readonly ours: () => unknown;
  /** The same work without Throughline, whose cost is taken off. */
  readonly plain?: () => unknown;
  /** Switches on what `ours` needs from the whole process, and `plain` must not have. */
  readonly enable?: () => { stop(): void };
}

export interface Case {
  readonly sizes: readonly number[];
  /** Runs in a fresh process, inside a context. */
  prepare(size: number): Timed | Promise<Timed>;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
