export { joinTrace } from './record/join-trace';
export { NO_HOOKS_IN_BUN } from './record/runtimes';
export { startTracer, type TracerOptions } from './record/start-tracer';
export { type TraceMessage } from './record/trace-protocol';
export { formatTrace, type FormatOptions } from './render/format-trace';
export { renderKeepAlive } from './render/keep-alive-text';
export { renderPerfetto } from './render/perfetto';
