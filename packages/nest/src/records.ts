// The record of serialize() that a job or a message brings.
import { getSlot, ID_FIELD, VOUCHED_FIELD } from '@throughline/core/internal';
import type { Undo } from './patches';

/** Hooks are shared between the applications of a process, so messages are trusted only if all of them say so. */
const applications = getSlot('nest-trust', 1, () => ({ distrusting: 0 }));

export function registerTrust(trustMessages: boolean): Undo {
  if (!trustMessages) applications.distrusting++;
  return () => {
    if (!trustMessages) applications.distrusting--;
  };
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && (ID_FIELD in value || 'traceparent' in value);
}

/** The `from` of `run()`, out of a message's metadata or the `context` of its payload. Untrusted, it sets no key. */
export function findRecord(payload: unknown, metadata?: unknown): object | undefined {
  const record = [metadata, (payload as { context?: unknown } | null | undefined)?.context].find(isRecord);
  return record && applications.distrusting > 0 ? { ...record, [VOUCHED_FIELD]: '0' } : record;
}
