/**
 * - `code`: JavaScript or a regular expression ran without a break.
 * - `native`: one call into Node or V8 took the time, such as `JSON.parse` or `execSync`.
 * - `starved`: a chain of ticks or microtasks kept the loop from turning.
 * - `crowded`: many short callbacks ran in one turn.
 * - `gc`: the garbage collector ran.
 * - `pause`: the process was stopped, was held by a debugger, or got no CPU.
 * - `unknown`: too little was seen to tell.
 */
export const BLOCK_KINDS = ['code', 'native', 'starved', 'crowded', 'gc', 'pause', 'unknown'] as const;
export type BlockKind = (typeof BLOCK_KINDS)[number];

/** A time in which the event loop could not turn. Whatever is not known is `undefined`, never a guess. */
export interface Block {
  readonly kind: BlockKind;
  /** When it began, on the clock of `performance.now()`. */
  readonly start: number;
  /** In milliseconds. */
  readonly duration: number;
  readonly requestId: string | undefined;
  readonly requestName: string | undefined;
  /** The nearest frame of the application's own code, source-mapped; a library's, if there is none. */
  readonly file: string | undefined;
  readonly line: number | undefined;
  /** Lines as in an error's stack, source-mapped. Empty if no code is to blame. */
  readonly stack: string;
}
