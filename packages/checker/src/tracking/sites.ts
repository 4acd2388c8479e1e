import type { Caller, Place } from '@throughline/rules';
import { ENTRY, type SiteDetails, type SiteRow } from '../rewrite/protocol';
import type { CheckerState } from '../state';

/** What all the sites with one name have in common. It lets a hook return at once. */
export interface NameRecord {
  /** Several requests have written to a property or variable of this name. */
  isShared: boolean;
  /** A collection of this name is taken whole, and replaced with an empty one. */
  isSwapped: boolean;
  /** The generator function of this name, if there is one. */
  generator: InstrumentedSite | undefined;
}

/** A function, a wait or an expression in a rewritten file. */
export interface InstrumentedSite extends Place {
  readonly details: SiteDetails;
  readonly nameRecord: NameRecord;
  /** All the sites of its file. */
  readonly siblings: readonly InstrumentedSite[];
  /** For a function: those that are written directly inside it. */
  closures: InstrumentedSite[] | undefined;
  isHotLeaf: boolean;
  /** How often it has run, counted for leaves and writes. */
  runs: number;
  callsInRequests: number;
  stacksTaken: number;
  /** Who last called it, of the calls whose stack was taken. */
  caller: Caller | undefined;
  /** Whose code the direct caller is. Unlike `caller`, this does not skip Node's frames. */
  calledBy: 'user' | 'library' | 'runtime' | 'throughline' | undefined;
}

export interface SiteIndex {
  /** The sites of each rewritten file, by the prefix of its inserted names. */
  readonly byFile: Map<string, readonly InstrumentedSite[]>;
  readonly byFunction: WeakMap<Function, InstrumentedSite | undefined>;
  readonly names: Map<string | undefined, NameRecord>;
}

const NO_DETAILS: SiteDetails = {};

export function createSiteIndex(): SiteIndex {
  return { byFile: new Map(), byFunction: new WeakMap(), names: new Map() };
}

export function findNameRecord({ names }: SiteIndex, name: string | undefined): NameRecord {
  if (!names.has(name)) names.set(name, { isShared: false, isSwapped: false, generator: undefined });
  return names.get(name)!;
}

export function addFile(index: SiteIndex, prefix: string, files: string[], rows: string): InstrumentedSite[] {
  const sites: InstrumentedSite[] = [];
  for (const [file, line, details = NO_DETAILS] of JSON.parse(rows) as SiteRow[]) {
    const site: InstrumentedSite = {
      file: files[file]!,
      line,
      details,
      nameRecord: findNameRecord(index, details.name),
      siblings: sites,
      closures: undefined,
      isHotLeaf: false,
      runs: 0,
      callsInRequests: 0,
      stacksTaken: 0,
      caller: undefined,
      calledBy: undefined,
    };
    sites.push(site);
    if (details.isSwap) site.nameRecord.isSwapped = true;
    if (details.parent !== undefined) (sites[details.parent]!.closures ??= []).push(site);
    if (details.isGenerator && details.name !== undefined) site.nameRecord.generator = site;
  }
  index.byFile.set(prefix, sites);
  return sites;
}

export function toPlace({ file, line }: Place): Place {
  return { file, line };
}

/** Where a function was written, if its file was rewritten. */
export function findFunctionSite({ sites }: CheckerState, fn: Function): InstrumentedSite | undefined {
  if (!sites.byFunction.has(fn)) {
    const [, prefix = '', row] = ENTRY.exec(Function.prototype.toString.call(fn)) ?? [];
    sites.byFunction.set(fn, sites.byFile.get(prefix)?.[Number(row)]);
  }
  return sites.byFunction.get(fn);
}

/** The site of a plain function or method of the user's that no request can have made. */
export function findDeclaredOnce(state: CheckerState, value: unknown): InstrumentedSite | undefined {
  const site = typeof value === 'function' ? findFunctionSite(state, value) : undefined;
  if (site === undefined || site.siblings[site.details.parent ?? -1]?.callsInRequests) return undefined;
  const isClass = Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
  return isClass || Object.hasOwn(value as Function, 'bind') ? undefined : site;
}
