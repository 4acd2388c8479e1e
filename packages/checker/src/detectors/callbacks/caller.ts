import { captureStack, resolveSite } from '@throughline/probe';
import type { Caller } from '@throughline/rules';
import type { WatchedCall } from '../../tracking/call';
import type { InstrumentedSite } from '../../tracking/sites';

const STACKS_PER_SITE = 16;

/** Records who is calling the function at `site`, the first few times. That function is in `maker.enter()`. */
export function noteCaller(site: InstrumentedSite, maker: WatchedCall): void {
  if (site.stacksTaken++ >= STACKS_PER_SITE) return;
  const frames = captureStack(8, maker.enter)
    .slice(1)
    .filter(({ file, awaiting }) => file !== '' && !awaiting)
    .map(resolveSite);
  site.calledBy = frames[0]?.kind ?? 'runtime';
  const frame = frames.find(({ kind }) => kind === 'library' || kind === 'user') ?? frames[0];
  if (frame === undefined) return;
  const caller: Caller = { file: frame.file, line: frame.line, name: frame.name };
  site.caller = frame.kind === 'library' ? { ...caller, package: frame.package } : caller;
}

/** Whether a library or Node calls this function. One stack is taken for each function. */
export function isCalledByLibrary({ site, maker }: WatchedCall): boolean {
  if (site.calledBy === undefined) noteCaller(site, maker!);
  return site.calledBy === 'library' || site.calledBy === 'runtime';
}
