import type { Attributes, Span } from '@opentelemetry/api';
import {
  checkArgument,
  FUNCTION,
  NAME,
  readScope,
  settle,
  type Rule,
  type RunResult,
} from '@throughline/core/internal';
import { activeContext, withActiveContext } from './active';
import { INVALID_SPAN_CONTEXT, trace } from './api';
import { describeWork } from './job-span';
import { OwnedContext } from './owned-context';
import { closeSpan, startSpan } from './tracer';

const ATTRIBUTES: Rule = {
  takes: 'an object',
  accepts: (value) => value === undefined || (typeof value === 'object' && value !== null),
};

/**
 * Runs `fn` in a child of the active span, which ends when `fn` returns, throws or settles. Besides the `attributes`
 * that you give (by default none), it has the request's id and the keys flagged `span`.
 *
 * @example
 * ```ts
 * import { NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
 * import { span } from 'throughline/otel';
 *
 * new NodeTracerProvider().register();
 *
 * const total = await span('price order', { 'order.id': 7 }, async (pricing) => {
 *   pricing.addEvent('discount applied');
 *   return 12;
 * });
 * console.log(total);
 * ```
 */
export function span<Result>(name: string, fn: (span: Span) => Result): RunResult<Result>;
export function span<Result>(
  name: string,
  attributes: Attributes | undefined,
  fn: (span: Span) => Result,
): RunResult<Result>;
export function span<Result>(
  name: string,
  second: Attributes | undefined | ((span: Span) => Result),
  third?: (span: Span) => Result,
): RunResult<Result> {
  const [attributes, fn] = typeof second === 'function' ? [undefined, second] : [second, third!];
  checkArgument('span()', 'the name', name, NAME);
  checkArgument('span()', 'the attributes', attributes, ATTRIBUTES);
  checkArgument('span()', 'the last argument', fn, FUNCTION);

  const scope = readScope();
  const parent = activeContext(scope);
  const started = startSpan(name, { attributes }, parent);
  const child = started ?? trace.wrapSpanContext(INVALID_SPAN_CONTEXT);
  const work = (): RunResult<Result> =>
    settle(
      () => fn(child),
      (outcome) => closeSpan(child, () => describeWork(child, scope, outcome)),
      child.isRecording(),
    );
  return started === undefined
    ? work()
    : withActiveContext(new OwnedContext(parent, scope?.root, started), work);
}
