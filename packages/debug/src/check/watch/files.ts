import { ENTRY, type Call, type PointRow } from '../rewrite/protocol';
import { topCall } from './call';
import { pointsOf, type Point } from './points';

const pointsByPrefix = new Map<string, readonly Point[]>();

export function openFile(prefix: string, files: string[], rows: PointRow[]): Call {
  const points = pointsOf(files, rows);
  pointsByPrefix.set(prefix, points);
  return topCall(points);
}

/** Where a function was written, if its file was rewritten. */
export function pointOf(fn: Function): Point | undefined {
  const [, prefix = '', row] = ENTRY.exec(Function.prototype.toString.call(fn)) ?? [];
  return pointsByPrefix.get(prefix)?.[Number(row)];
}
