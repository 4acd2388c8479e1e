import type { Healing } from '@throughline/rules';
import type { CheckerState } from '../../state';
import { findFunctionSite } from '../../tracking/sites';

/** One for each middleware. `serial` is that of the latest request when it was last seen. */
export type Healings = Map<string, Healing & { readonly serial: number }>;

export function noteHealing(state: CheckerState, request: string, by: Function | undefined): void {
  const { file = '', line = 0 } = (by && findFunctionSite(state, by)) ?? {};
  const middleware = by?.name ?? '';
  const key = `${middleware}:${line}:${file}`;
  const earlier = state.callbacks.healings.get(key) ?? { file, line, middleware, request, count: 0 };
  state.callbacks.healings.set(key, { ...earlier, count: earlier.count + 1, serial: state.requests.started });
}
