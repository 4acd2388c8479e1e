// Before Node 24, what a request enters with `enterWith()` stays on its connection, where the next request finds it.
import type { Place } from '@throughline/rules';
import type { CheckerState } from '../../state';
import { captureCallerFrames } from '../../tracking/classify';
import type { CheckedStore } from '../../tracking/context-record';
import { deref, weaken, type WeakValue } from '../../tracking/inspect';
import type { TrackedRequest } from '../../tracking/request';
import { findRequest, type ShadowContext } from '../../tracking/shadow';
import { toPlace } from '../../tracking/sites';

export interface EnteredValue {
  readonly value: WeakValue;
  readonly request: Pick<TrackedRequest, 'id' | 'serial'>;
  /** Missing if a package entered it with none of the user's code on the stack. */
  readonly place: Place | undefined;
}

const MAX_KEPT = 1000;

function findUserLine(): Place | undefined {
  const frame = captureCallerFrames().find(({ kind }) => kind === 'user');
  return frame && toPlace(frame);
}

export function noteEnterWith(state: CheckerState, store: CheckedStore, value: unknown): void {
  const request = findRequest(state.shadow.getStore());
  if (request?.connection === undefined) return;
  const place = state.running.stack.length > 0 ? findUserLine() : undefined;
  request.connection.entered.set(store, { value: weaken(value), request, place });
}

/** The user's code has found `value` in a store that its request has not entered. */
export function checkEnteredValue(
  state: CheckerState,
  shadow: ShadowContext | undefined,
  store: CheckedStore,
  value: unknown,
): void {
  const { staleValues } = state.callbacks;
  const request = findRequest(shadow);
  const entered = request?.connection?.entered.get(store);
  if (entered === undefined || entered.request === request || deref(entered.value) !== value) return;
  const read = state.running.stack.length > 0 && staleValues.length < MAX_KEPT ? findUserLine() : undefined;
  if (read === undefined) return;
  const { id, serial } = request!;
  staleValues.push({ ...(entered.place ?? read), read, owner: id, found: entered.request.id, serial });
  state.changed(staleValues.length === 1);
}
