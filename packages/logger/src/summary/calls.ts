import { getSlot, type Scope } from '@throughline/core/internal';
import { observeCalls } from '@throughline/http/internal';
import { findOwner, readRecord } from '../records';

/** One count for the process, however many loggers report it. */
const counting = getSlot('call-counts', 1, () => ({ users: new Set<object>(), stop: (): void => {} }));

function startCall(scope: Scope, waited: number): () => void {
  const record = readRecord(findOwner(scope));
  if (record === undefined) return () => {};
  const calls = (record.calls ??= { count: 0, open: 0, starts: 0, ends: 0 });
  calls.count++;
  calls.open++;
  calls.starts += performance.now() - waited;
  return () => {
    calls.open--;
    calls.ends += performance.now();
  };
}

/** Adds each outbound call to the record of its request, until the function that is returned is called. */
export function countCalls(): () => void {
  const user = {};
  if (counting.users.size === 0) counting.stop = observeCalls(startCall);
  counting.users.add(user);
  return () => {
    if (counting.users.delete(user) && counting.users.size === 0) counting.stop();
  };
}
