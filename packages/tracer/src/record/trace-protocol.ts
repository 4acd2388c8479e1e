import type { HoldersReport } from '../model/holders';
import type { Trace } from '../model/trace-file';

/** What the trace command's preload sends to it. */
export type TraceMessage = { readonly trace: Trace } | { readonly report: HoldersReport };
