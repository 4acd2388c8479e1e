import type { WatchedCall } from '../../tracking/call';
import type { ContextRecord } from '../../tracking/context-record';
import { wasSent } from './misplaced';

/** A generator runs in the context of whoever calls `next()`, which need not be that of the request that made it. */
export function judgeResume(call: WatchedCall, expected: ContextRecord): void {
  const shadow = call.state.shadow.getStore();
  const { context: found, misplaced } = shadow ?? {};
  if (wasSent(expected, shadow) || (misplaced !== undefined && misplaced.site === call.site)) return;
  call.setMisplaced({ cause: 'generator', site: call.site, expected, found, reads: 0 });
}
