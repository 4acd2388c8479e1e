import type { Trace } from '@throughline/tracer/model';
import type { LiveUpdate } from '@throughline/viewer';

/** One answer holds about this many characters at most, so that a page draws a backlog as it arrives. */
const MAX_UPDATE_SIZE = 4 * 1024 * 1024;

export interface Feed {
  add(trace: Trace): void;
  /** Says that no more will come. */
  end(): void;
  /** The `LiveUpdate` for a page that has the traces before number `from`. */
  read(from: number): { json: string; ended: boolean };
}

/** Keeps up to `maxSize` characters of the latest traces, for pages that open late, read slowly or reconnect. */
export function createFeed(maxSize: number): Feed {
  const kept = new Map<number, string>();
  let oldest = 0;
  let size = 0;
  let over = false;

  return {
    add(trace): void {
      const json = JSON.stringify(trace);
      kept.set(oldest + kept.size, json);
      for (size += json.length; size > maxSize && kept.size > 1; kept.delete(oldest++))
        size -= kept.get(oldest)!.length;
    },
    end(): void {
      over = true;
    },
    read(from) {
      const traces: string[] = [];
      let next = Math.max(from, oldest);
      for (let length = 0; kept.has(next) && length < MAX_UPDATE_SIZE; next++) {
        traces.push(kept.get(next)!);
        length += kept.get(next)!.length;
      }
      const ended = over && !kept.has(next);
      const head: Omit<LiveUpdate, 'traces'> = { next, missed: Math.max(0, oldest - from), ended };
      return { json: `${JSON.stringify(head).slice(0, -1)},"traces":[${traces.join()}]}`, ended };
    },
  };
}
