import type { ServerResponse } from 'node:http';
import type { Trace } from '@throughline/tracer/model';

export interface Feed {
  add(trace: Trace): void;
  /** Streams the traces so far, and all later ones, as server-sent events. */
  follow(response: ServerResponse): void;
  /** Tells every page, later ones too, that no more will come. */
  end(): void;
}

/** Keeps up to `maxSize` characters of the latest traces for pages that open late or read slowly. */
export function createFeed(maxSize: number): Feed {
  const events = new Map<number, string>();
  const followers = new Set<() => void>();
  let first = 0;
  let size = 0;
  let ended = false;

  function follow(response: ServerResponse): void {
    let next = 0;
    function send(): void {
      if (response.writableEnded) return;
      if (next < first) response.write(`event: missed\ndata: ${first - next}\n\n`);
      for (next = Math.max(next, first); events.has(next) && !response.writableNeedDrain; next++)
        response.write(events.get(next));
      if (ended && !events.has(next)) response.end('event: end\ndata:\n\n');
    }
    followers.add(send);
    response.on('drain', send).on('close', () => followers.delete(send));
    send();
  }

  return {
    follow,
    add(trace): void {
      const event = `data: ${JSON.stringify(trace)}\n\n`;
      events.set(first + events.size, event);
      for (size += event.length; size > maxSize && events.size > 1; events.delete(first++))
        size -= events.get(first)!.length;
      for (const send of followers) send();
    },
    end(): void {
      ended = true;
      for (const send of followers) send();
    },
  };
}
