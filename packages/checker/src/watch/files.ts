import { ENTRY, type PointRow } from '../rewrite/protocol';
import { pointsOf, type Point } from './points';

const pointsByPrefix = new Map<string, readonly Point[]>();

export function addFile(prefix: string, files: string[], rows: PointRow[]): readonly Point[] {
  const points = pointsOf(files, rows);
  pointsByPrefix.set(prefix, points);
  return points;
}

/** Where a function was written, if its file was rewritten. */
export function pointOf(fn: Function): Point | undefined {
  const [, prefix = '', row] = ENTRY.exec(Function.prototype.toString.call(fn)) ?? [];
  return pointsByPrefix.get(prefix)?.[Number(row)];
}

/** A plain function or method of the user's that no request can have made. */
export function isOwnerless(value: unknown): value is Function {
  if (typeof value !== 'function') return false;
  const point = pointOf(value);
  if (point === undefined || (point.maker?.callsInRequests ?? 0) > 0) return false;
  const isClass = Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
  return !isClass && !Object.hasOwn(value, 'bind');
}
