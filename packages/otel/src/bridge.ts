import {
  BOOLEAN,
  checkOptions,
  detach,
  NAME,
  shared,
  storage,
  type Rule,
  type Scope,
  type SpanOrigin,
  type SpanSource,
} from '@throughline/core/internal';
import { activeContext, readValidIds, withActiveContext } from './active';
import { context, ROOT_CONTEXT, trace } from './api';
import { startCall } from './client-span';
import { createConventions } from './conventions';
import { openJob } from './job-span';
import { createMeters } from './meters';
import { getOwner, OwnedContext } from './owned-context';
import { createQueryRedactor } from './query';
import { setActiveRedact } from './redact-span';
import { reportSdkErrors } from './sdk-errors';
import { openRequest } from './server-span';
import { createSpanState, getSpanState, type SpanState } from './span-state';
import { reportFault } from './tracer';

export interface BridgeOptions {
  /** Whether to record the request histogram and the loop's metrics. The default is true. */
  readonly metrics?: boolean;
  /** The query parameters whose values spans may show, or `true` for all. By default every value is redacted. */
  readonly keepQuery?: boolean | readonly string[];
  /** Query parameters that are redacted whatever `keepQuery` says, as those that look like secrets are. */
  readonly redactQuery?: readonly string[];
}

const NAMES: Rule = {
  takes: 'an array of parameter names',
  accepts: (value) => Array.isArray(value) && value.every(NAME.accepts),
};

const NAMES_OR_ALL: Rule = {
  takes: 'an array of parameter names, or true for all',
  accepts: (value) => BOOLEAN.accepts(value) || NAMES.accepts(value),
};

/** A later call takes the place of an earlier one. */
let running: { stop(): void } | undefined;

/**
 * Makes spans for requests, jobs and propagated calls in the application's own OpenTelemetry SDK, until `stop()`.
 * By default it records metrics too, and redacts every query value.
 *
 * @example
 * ```ts
 * import { ConsoleSpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
 * import { run } from 'throughline';
 * import { bridge } from 'throughline/otel';
 *
 * new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new ConsoleSpanExporter())] }).register();
 * bridge({ keepQuery: ['page'] });
 *
 * run({ name: 'nightly report' }, () => {});
 * ```
 */
export function bridge(options?: BridgeOptions): { stop(): void } {
  const {
    metrics = true,
    keepQuery = false,
    redactQuery = [],
  } = checkOptions('bridge()', options, {
    metrics: BOOLEAN,
    keepQuery: NAMES_OR_ALL,
    redactQuery: NAMES,
  });
  running?.stop();
  const conventions = createConventions(createQueryRedactor(keepQuery, redactQuery));
  const meters = metrics ? createMeters() : undefined;

  function open(scope: Scope, origin: SpanOrigin): SpanState {
    try {
      const duration = meters?.refresh();
      return origin.kind === 'request'
        ? openRequest(scope, origin, conventions, duration)
        : openJob(scope, origin);
    } catch (error) {
      reportFault(error);
      return createSpanState(new OwnedContext(ROOT_CONTEXT, scope.root, undefined));
    }
  }

  const source: SpanSource = {
    start(scope, origin, body) {
      const state = open(scope, origin);
      scope.span = state;
      return withActiveContext(state.context, body);
    },
    inherit: () => createSpanState(activeContext(storage.getStore())),
    active: (scope) => readValidIds(trace.getSpan(activeContext(scope))),
    adoptActive(root) {
      const active = context.active();
      if ((getOwner(active) ?? root) !== root) return;
      getSpanState(root)?.onSpanSet?.(new OwnedContext(active, root, trace.getSpan(active)));
    },
    startCall: (scope, call) => startCall(scope, call, conventions),
  };
  shared.spans = source;
  setActiveRedact(conventions.redact);
  meters?.refresh();
  // For an SDK that starts later in the same script, in a process that then waits for its first request.
  const lookAgain = detach(() => setImmediate(() => meters?.refresh()).unref());

  const stopReportingErrors = reportSdkErrors();

  function stop(): void {
    if (running?.stop !== stop) return;
    running = undefined;
    setActiveRedact(undefined);
    if (shared.spans === source) shared.spans = undefined;
    clearImmediate(lookAgain);
    meters?.stop();
    stopReportingErrors();
  }
  running = { stop };
  return { stop };
}
