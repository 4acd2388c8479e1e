import type { Caller, Place } from '@throughline/rules';
import { ENTRY, type SiteRow } from '../rewrite/protocol';
import type { CheckerState } from '../state';

/** A function, a wait or a `bind` in a rewritten file. */
export interface InstrumentedSite extends Place {
  /** The functions that are written directly inside it. */
  readonly closures: InstrumentedSite[];
  /** The function that it is written in. */
  readonly parent: InstrumentedSite | undefined;
  /** How many functions outwards is the nearest whose variables it uses; 0 if it uses none. */
  readonly captureDistance: number;
  /** It neither waits nor makes closures. */
  readonly isLeaf: boolean;
  /** Going by its parameters, it can answer a request or pass it on. */
  readonly isHandler: boolean;
  isHotLeaf: boolean;
  calls: number;
  callsInRequests: number;
  misplacedCalls: number;
  /** Who last called it outside its request, and whether that was one of Throughline's functions. */
  caller: Caller | undefined;
  calledByUs: boolean;
}

export function addFile(
  state: CheckerState,
  prefix: string,
  files: string[],
  rows: SiteRow[],
): InstrumentedSite[] {
  const sites: InstrumentedSite[] = [];
  for (const [file, line, parent = -1, captureDistance = 0, isLeaf = 0, isHandler = 0] of rows) {
    const site: InstrumentedSite = {
      file: files[file]!,
      line,
      closures: [],
      parent: sites[parent],
      captureDistance,
      isLeaf: isLeaf === 1,
      isHandler: isHandler === 1,
      isHotLeaf: false,
      calls: 0,
      callsInRequests: 0,
      misplacedCalls: 0,
      caller: undefined,
      calledByUs: false,
    };
    sites.push(site);
    site.parent?.closures.push(site);
  }
  state.files.set(prefix, sites);
  return sites;
}

/** Where a function was written, if its file was rewritten. */
export function findFunctionSite(state: CheckerState, fn: Function): InstrumentedSite | undefined {
  const [, prefix = '', row] = ENTRY.exec(Function.prototype.toString.call(fn)) ?? [];
  return state.files.get(prefix)?.[Number(row)];
}

/** A plain function or method of the user's that no request can have made. */
export function isDeclaredOnce(state: CheckerState, value: unknown): value is Function {
  if (typeof value !== 'function') return false;
  const site = findFunctionSite(state, value);
  if (site === undefined || (site.parent?.callsInRequests ?? 0) > 0) return false;
  const isClass = Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
  return !isClass && !Object.hasOwn(value, 'bind');
}
