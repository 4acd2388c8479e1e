import { timeCall } from './call-waits';
import { indexCalls } from './calls';
import { coveredTime } from './steps';
import type { Mark, Resource, Trace } from './trace-file';

const FEWEST_REPEATS = 5;
/** These repeat with the queries between them, and cannot be batched. */
const TRANSACTION_CONTROL = /^(?:BEGIN|START|COMMIT|ROLLBACK|SAVEPOINT|RELEASE)\b/i;

/** Marks each line that asks a database or service the same thing again and again. */
export function nPlusOneMarks(trace: Trace): Mark[] {
  if (trace.resources.filter(({ operation }) => operation !== undefined).length < FEWEST_REPEATS) return [];
  const repeats = new Map<string, { lead: Resource; label: string; intervals: Array<[number, number]> }>();
  for (const call of indexCalls(trace).calls) {
    const { lead } = call;
    for (const { resource, label, end = trace.duration } of timeCall(call).operations) {
      const key = `${lead.file}:${lead.line} ${label}`;
      if (!repeats.has(key)) repeats.set(key, { lead, label, intervals: [] });
      repeats.get(key)!.intervals.push([resource.init, end]);
    }
  }
  return [...repeats.values()]
    .filter(({ label, intervals }) => intervals.length >= FEWEST_REPEATS && !TRANSACTION_CONTROL.test(label))
    .map(({ lead: { id, file, line, init }, label, intervals }) => ({
      rule: 'N+1',
      at: init,
      duration: 0,
      resource: id,
      file,
      line,
      message: `This line made the same call ${intervals.length} times, for ${coveredTime(intervals).toFixed(1)} ms in all: ${label}.`,
      fix: 'Ask for all the items in one call, such as a join, WHERE id = ANY($1) or a batch endpoint.',
    }));
}
