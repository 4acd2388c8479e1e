export const FINDINGS_FILE_VERSION = 1;

export const RULES = [
  'crossed',
  'lost',
  'shared',
  'borrowed',
  'outlived',
  'retained',
  'blocked',
  'starved',
  'unfinished',
] as const;
export type RuleName = (typeof RULES)[number];

/** These are judged as a thread ends, so one that is killed gives no answer. */
export const RULES_JUDGED_AT_END: readonly RuleName[] = ['outlived', 'retained', 'unfinished'];

export const RULE_SUMMARIES: Readonly<Record<RuleName, string>> = {
  crossed: "A request's callback read another request's context",
  lost: "A request's callback read no context",
  shared: "One request's data sat in state that requests share, and another request used it",
  borrowed: "A request took the result of work that read another request's context",
  outlived: 'A repeating timer, connection or worker that a request made goes on under its name',
  retained: 'An ended request survives garbage collection',
  blocked: 'A request held the event loop',
  starved: 'A chain of ticks or microtasks kept the event loop from turning',
  unfinished: 'A request never answered',
};

/** A line of the user's code, source-mapped. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Who asked for a resource: the user's line itself, or a library or Node while serving that line. */
export type Creator = 'user' | 'library' | 'node';

/** The frame that called a callback. */
export interface Caller extends Place {
  readonly name: string;
  readonly package?: string;
}

/** Another line that is involved in a finding. */
export interface RelatedLine extends Place {
  /** Its role, such as "Read" or "Overwritten". */
  readonly label: string;
}

export interface Finding extends Place {
  /** `healed` and `silence` are only ever notes. */
  readonly rule: RuleName | 'healed' | 'silence';
  /** Request ids, the affected request's first. Only the first few are kept. */
  readonly requests: readonly string[];
  readonly count: number;
  readonly message: string;
  readonly fix: string;
  readonly caller?: Caller;
  readonly related?: readonly RelatedLine[];
  /** The text of the line. */
  readonly source?: string;
  /** Worth knowing, but no reason to fail. */
  readonly note?: true;
}

export interface Silenced extends Finding {
  readonly reason: string;
}

export interface Summary {
  /** Requests and jobs. */
  readonly requests: number;
  /** Those that were open at the same time as another. */
  readonly overlapped: number;
  readonly rewritten: number;
  /** Files that ran unchanged. */
  readonly skipped: ReadonlyArray<{ readonly file: string; readonly reason: string }>;
  /** Processes and threads that had requests, and were killed before the checks that run at the end. */
  readonly cutShort: number;
}

export interface FindingsFile {
  readonly version: typeof FINDINGS_FILE_VERSION;
  readonly findings: readonly Finding[];
  readonly notes: readonly Finding[];
  readonly silenced: readonly Silenced[];
  readonly summary: Summary;
}
