import { captureStack, resolveSite } from '@throughline/probe';
import type { Caller } from '@throughline/rules';
import type { InstrumentedSite } from '../../tracking/sites';

const STACKS_PER_SITE = 16;

/** Records who is calling the function at `site`, the first few times. That function has just called `below`. */
export function noteCaller(site: InstrumentedSite, below: Function): void {
  if (site.misplacedCalls++ >= STACKS_PER_SITE) return;
  const frames = captureStack(8, below)
    .slice(1)
    .filter(({ file, awaiting }) => file !== '' && !awaiting)
    .map(resolveSite);
  site.calledByUs = frames[0]?.kind === 'throughline';
  const frame = frames.find(({ kind }) => kind === 'library' || kind === 'user') ?? frames[0];
  if (frame === undefined) return;
  const caller: Caller = { file: frame.file, line: frame.line, name: frame.name };
  site.caller = frame.kind === 'library' ? { ...caller, package: frame.package } : caller;
}
