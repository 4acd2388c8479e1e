// Each tool is loaded when it is first used, so that an application pays only for those that it calls.
import type * as Checker from '@throughline/checker';
import type * as Tracer from '@throughline/tracer';

export type { CheckOptions } from '@throughline/checker';
export type { Finding, FindingsFile, Summary } from '@throughline/rules';
export type { FormatOptions, TracerOptions } from '@throughline/tracer';
export type { Mark, OwnRun, Phase, Resource, Run, Trace, TraceFile } from '@throughline/tracer/model';

const checker = (): typeof Checker => require('@throughline/checker');
const tracer = (): typeof Tracer => require('@throughline/tracer');

export const checkContexts: typeof Checker.checkContexts = (...args) => checker().checkContexts(...args);
export const startTracer: typeof Tracer.startTracer = (...args) => tracer().startTracer(...args);
export const formatTrace: typeof Tracer.formatTrace = (...args) => tracer().formatTrace(...args);
