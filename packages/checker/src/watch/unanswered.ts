import type { Unanswered } from '@throughline/rules';
import { isUnanswered, type Life } from './life';
import { originOf } from './origin';
import { isAtWork } from './resources';

export function unansweredOf(life: Life, now: number): Unanswered[] {
  if (!isUnanswered(life)) return [];
  const awaiting = life.waits.size > 0;
  // An open stream has been answered, and an upload waits for its client. Where there is no `res` to ask, only a wait tells.
  const response = life.response?.deref();
  if (life.response === undefined ? !awaiting : response?.headersSent || response?.req.complete === false)
    return [];
  const innermost = life.waits.get([...life.waits.keys()].reduce((a, b) => Math.max(a, b), 0));
  const place =
    innermost ?? life.lastPlace ?? life.resources.map(({ sites }) => originOf(sites)).findLast(Boolean);
  if (place === undefined) return [];
  const sleeping = life.resources.some(
    (resource) =>
      resource.kind === 'timer' && isAtWork(resource) && originOf(resource.sites)?.maker !== 'node',
  );
  const { file, line } = place;
  const waited = (life.endedAt ?? now) - life.startedAt;
  return [
    { file, line, request: life.id, name: life.name, waited, clientLeft: life.abandoned, awaiting, sleeping },
  ];
}
