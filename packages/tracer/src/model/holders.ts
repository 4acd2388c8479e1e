/** Something that keeps a process alive, or that it still waits for. */
export interface Holder {
  readonly label: string;
  /** The line of the user's code that made it, or that started the work which did. */
  readonly file: string | null;
  readonly line: number | null;
  readonly source: string | undefined;
  readonly request: { readonly id: string; readonly name: string } | undefined;
  readonly count: number;
}

export interface HoldersReport {
  /**
   * - `signal`: a signal has just arrived.
   * - `stays`: the program has been held by the same things for a while, and is not serving or was told to stop.
   * - `drained`: the loop ran out of work while these were still awaited.
   */
  readonly occasion: 'signal' | 'stays' | 'drained';
  readonly holders: readonly Holder[];
}

export function keyOf({ label, file, line }: Holder): string {
  return `${label} ${file}:${line}`;
}

/** One for each kind and line, with the first request that made one, and the user's own first. */
export function mergeHolders(holders: readonly Holder[]): Holder[] {
  const merged = new Map<string, Holder>();
  for (const holder of holders) {
    const first = merged.get(keyOf(holder));
    merged.set(keyOf(holder), first === undefined ? holder : { ...first, count: first.count + holder.count });
  }
  return [...merged.values()].sort((a, b) => Number(a.file === null) - Number(b.file === null));
}
