import type { CheckerState } from '../state';
import type { CheckedStore } from '../tracking/context-record';
import { noteMisplacedRead } from './callbacks/closures';
import { noteLateRead } from './resources/late-work';

/** The application has read `store`. Tells the detectors that this concerns. */
export function noteContextRead(state: CheckerState, store: CheckedStore): void {
  const { misplaced, context } = state.shadow.getStore() ?? {};
  if (misplaced !== undefined) noteMisplacedRead(state, misplaced, store);
  else if (context?.request.endedAt !== undefined && context.stores.includes(store))
    noteLateRead(state, context.request);
}
