import { readScope } from './context';

/**
 * Gives the current request or job its error, where a framework or your own code has caught it. The error reaches the
 * span, the summary line and the observers' `outcome`. The first one is kept. Outside any context it does nothing.
 *
 * @example
 * ```ts
 * import { observe, recordError, run } from 'throughline';
 *
 * observe({ end: (context, { failed }) => console.log(context.name, 'failed:', failed) });
 * run({ name: 'import' }, () => {
 *   try {
 *     JSON.parse('{');
 *   } catch (error) {
 *     recordError(error);
 *   }
 * });
 * ```
 */
export function recordError(error: unknown): void {
  let scope = readScope();
  if (scope === undefined) return;
  scope.root.onLateError?.(scope.root, error);
  // In a job that schedules its own next round, the root has ended, so the error goes to the running round.
  if (!scope.root.ended) scope = scope.root;
  else while (scope.parent?.ended === false) scope = scope.parent;
  if (!scope.ended && !scope.failure?.recorded) scope.failure = { error, recorded: true };
}
