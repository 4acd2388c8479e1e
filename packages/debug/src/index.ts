export { checkContexts, type CheckOptions } from './check/check-contexts';
export type { Finding, FindingsFile, Summary } from './diagnose/finding';
export type { Mark, OwnRun, Phase, Resource, Run, Trace, TraceFile } from './model/trace-file';
export { startTracer, type TracerOptions } from './record/start-tracer';
export { formatTrace, type FormatOptions } from './render/format-trace';
