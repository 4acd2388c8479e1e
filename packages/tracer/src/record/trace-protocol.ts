import type { KeepAliveReport } from '../model/keep-alive';
import type { Trace } from '../model/trace-file';

/** What the trace command's preload sends to it. */
export type TraceMessage = { readonly trace: Trace } | { readonly report: KeepAliveReport };

/** What the command tells its preload. */
export interface TraceSettings {
  readonly keys: readonly string[];
}
