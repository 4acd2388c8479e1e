import type { CheckerState } from '../state';
import type { CheckedStore } from '../tracking/context-record';
import { COST } from '../tracking/running';
import { checkEnteredValue } from './callbacks/enter-with';
import { noteListenerRead } from './callbacks/listeners';
import { noteMisplacedRead } from './callbacks/misplaced';
import { noteLateRead } from './resources/late-work';

/** The application has read `store`, and found `value`. Tells the detectors that this concerns. */
export function noteContextRead(state: CheckerState, store: CheckedStore, value: unknown): void {
  state.running.overhead += COST.contextRead;
  const shadow = state.shadow.getStore();
  const { misplaced, context } = shadow ?? {};
  const isOwn = context?.stores.includes(store) === true;
  if (!isOwn && value !== undefined) checkEnteredValue(state, shadow, store, value);
  if (misplaced !== undefined) noteMisplacedRead(state, misplaced, store);
  else if (isOwn && context.request.endedAt !== undefined) noteLateRead(state, context.request);
  if (!isOwn || state.running.stack.length === 0) return;
  state.borrowing.storeRead = store;
  noteListenerRead(state, context, store);
}
