import type { Trace } from '../model/trace-file';

/** What the trace command's preload sends to it. */
export type TraceMessage = { readonly trace: Trace };
