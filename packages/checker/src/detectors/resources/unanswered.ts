import type { Unanswered } from '@throughline/rules';
import { apiFor } from '../../tracking/context-record';
import { isUnanswered, type TrackedRequest } from '../../tracking/request';
import { findOrigin } from './origin';
import { isActive } from './resource';

export function findUnanswered(request: TrackedRequest, now: number, interrupted: boolean): Unanswered[] {
  if (!isUnanswered(request)) return [];
  const {
    id,
    name,
    waits,
    abandoned: clientLeft,
    holdings: { resources },
  } = request;
  const awaiting = waits.size > 0;
  // An open stream has been answered, and an upload waits for its client. With no `res` to inspect, only a pending
  // `await` shows that the request is stuck.
  const response = request.response?.deref();
  if (request.response === undefined ? !awaiting : response?.headersSent || response?.req?.complete === false)
    return [];
  const innermost = waits.get([...waits.keys()].reduce((a, b) => Math.max(a, b), 0));
  const place =
    innermost ?? request.lastPlace ?? resources.map(({ stack }) => findOrigin(stack)).findLast(Boolean);
  if (place === undefined) return [];
  const sleeping = resources.some(
    (resource) =>
      resource.kind === 'timer' && isActive(resource) && findOrigin(resource.stack)?.creator !== 'node',
  );
  const waited = (request.endedAt ?? now) - request.startedAt;
  return [
    {
      file: place.file,
      line: place.line,
      request: id,
      name,
      waited,
      clientLeft,
      awaiting,
      sleeping,
      interrupted,
      api: apiFor(request.store!),
    },
  ];
}
