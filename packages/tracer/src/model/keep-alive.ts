/** Something that keeps a process alive, or that it still waits for. */
export interface KeepAliveCause {
  readonly label: string;
  /** It is a server, which is meant to keep the process alive. */
  readonly serves: boolean;
  /** The line of the user's code that made it, or that started the work which did. */
  readonly file: string | null;
  readonly line: number | null;
  readonly source: string | undefined;
  readonly request: { readonly id: string; readonly name: string } | undefined;
  readonly count: number;
}

export interface KeepAliveReport {
  /**
   * - `signal`: a signal has just arrived.
   * - `stays`: the program has been held by the same things for a while, and is not serving or was told to stop.
   * - `drained`: the loop ran out of work while these were still awaited.
   */
  readonly occasion: 'signal' | 'stays' | 'drained';
  readonly causes: readonly KeepAliveCause[];
}

export function causeKey({ label, file, line }: KeepAliveCause): string {
  return `${label} ${file}:${line}`;
}

/** One for each kind and line, with the first request that made one, and the user's own first. */
export function mergeCauses(causes: readonly KeepAliveCause[]): KeepAliveCause[] {
  const merged = new Map<string, KeepAliveCause>();
  for (const cause of causes) {
    const first = merged.get(causeKey(cause));
    merged.set(causeKey(cause), first === undefined ? cause : { ...first, count: first.count + cause.count });
  }
  return [...merged.values()].sort((a, b) => Number(a.file === null) - Number(b.file === null));
}
