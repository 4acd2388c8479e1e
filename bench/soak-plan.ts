// What the soak's client and server agree on.

/** Of each hundred requests, how many take each route. */
const MIX = {
  plain: 50,
  upload: 15,
  stray: 10,
  background: 10,
  throws: 8,
  'closes-connection': 3,
  'left-waiting': 2,
  'left-streaming': 2,
};

export type Kind = keyof typeof MIX;
const KINDS = Object.keys(MIX) as Kind[];

const HUNDRED = KINDS.flatMap((kind) => Array<Kind>(MIX[kind]).fill(kind));

/** 37 and 100 share no factor, so each hundred requests has the whole mix, shuffled. */
export function pickKind(request: number): Kind {
  return HUNDRED[(request * 37) % HUNDRED.length]!;
}

/** The server's answer to a message, once it is idle. Counts are from its start. */
export interface Tally {
  ended: number;
  aborted: number;
  reads: number;
  lines: number;
  /** Debug lines, which only a request that fails may write. */
  held: number;
  summaries: number;
  spans: number;
  wrong: number;
  /** The first few of the wrong. */
  examples: string[];
  heapBytes: number;
}
