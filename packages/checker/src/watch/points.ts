import type { Caller, Place } from '@throughline/rules';
import type { PointRow } from '../rewrite/protocol';

/** A function, a wait or a `bind` in a rewritten file. */
export interface Point extends Place {
  /** The functions that are written directly inside it. */
  readonly closures: Point[];
  /** The function that it is written in. */
  readonly maker: Point | undefined;
  readonly captureDistance: number;
  /** It neither waits nor makes closures. */
  readonly isLeaf: boolean;
  /** Going by its parameters, it can answer a request or pass it on. */
  readonly isHandler: boolean;
  isHotLeaf: boolean;
  calls: number;
  callsInRequests: number;
  strayCalls: number;
  /** Who last called it outside its request, and whether that was one of our own functions. */
  caller: Caller | undefined;
  calledByUs: boolean;
}

export function pointsOf(files: readonly string[], rows: readonly PointRow[]): Point[] {
  const points: Point[] = [];
  for (const [file, line, maker = -1, captureDistance = 0, isLeaf = 0, isHandler = 0] of rows) {
    const point: Point = {
      file: files[file]!,
      line,
      closures: [],
      maker: points[maker],
      captureDistance,
      isLeaf: isLeaf === 1,
      isHandler: isHandler === 1,
      isHotLeaf: false,
      calls: 0,
      callsInRequests: 0,
      strayCalls: 0,
      caller: undefined,
      calledByUs: false,
    };
    points.push(point);
    point.maker?.closures.push(point);
  }
  return points;
}
