import type { Leftover } from '@throughline/rules';
import { wasCleared } from '@throughline/probe';
import type { Life } from './life';
import { latestEnd } from './running';
import { originOf, sleeperOf } from './origin';
import { isAtWork, isOneOff, isPassive, type Resource } from './resources';

function leftoverOf(life: Life, resource: Resource, now: number): Leftover[] {
  const { kind, sites, near, round, lateReads, untiedReads, lastReadAt } = resource;
  const open = isAtWork(resource);
  if (isPassive(resource) || (isOneOff(resource) && round === 0) || (!open && lateReads === 0)) return [];
  const origin = kind === 'timer' ? sleeperOf(sites) : originOf(sites);
  const place = origin ?? (lateReads > 0 ? near : undefined);
  if (place === undefined) return [];
  // A child process speaks for its pipes.
  const isPipe = kind === 'connection' && sites.some(({ file }) => file === 'node:internal/child_process');
  const ranOut = kind === 'timer' && !wasCleared(resource.reference.deref());
  return [
    {
      file: place.file,
      line: place.line,
      request: life.id,
      kind: kind === 'timer' ? 'repeating timer' : (kind as Leftover['kind']),
      maker: isPipe ? 'node' : (origin?.maker ?? 'library'),
      rearmed: kind === 'timer',
      open,
      stoppedByOwner: resource.stoppedByOwner || ranOut,
      age: now - life.endedAt!,
      quiet: now - latestEnd.at,
      lateReads,
      lastReadAfter: lastReadAt - life.endedAt!,
      untiedReads,
    },
  ];
}

export function leftoversOf(life: Life, now: number): Leftover[] {
  if (life.endedAt === undefined) return [];
  return life.resources.flatMap((resource) => leftoverOf(life, resource, now));
}
