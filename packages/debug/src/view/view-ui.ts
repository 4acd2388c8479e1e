// The two sides of --ui: a running program's live page, and a saved file's.
import { once } from 'node:events';
import { report } from '@throughline/core/internal';
import { STOP_SIGNALS } from '@throughline/probe';
import { livePage } from '@throughline/viewer';
import type { TraceSink } from '../trace/trace-sink';
import { createFeed } from './view-feed';
import { servePage, type PageServer } from './view-server';

/** How much of a running program's traces is kept for a page that opens later, in characters of JSON. */
const LIVE_BACKLOG = 32 * 1024 * 1024;

/** Prints the URL. Returns the function that closes the server: at once, or with `wait` at Ctrl-C. */
function announce(server: PageServer): (wait: boolean) => Promise<void> {
  const stop = new AbortController();
  const onSignal = (): void => stop.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  report(`the viewer is at ${server.url}`);
  return async (wait) => {
    if (wait && !stop.signal.aborted) {
      report('serving it until Ctrl-C.');
      server.keepAlive();
      await once(stop.signal, 'abort');
    }
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    await server.close();
  };
}

export async function liveSink(): Promise<TraceSink> {
  const feed = createFeed(LIVE_BACKLOG);
  const server = await servePage([livePage()], feed);
  const close = announce(server);
  return {
    add: feed.add,
    close(): Promise<void> {
      feed.end();
      // A short program is over before anybody can open its page. A script, though, must not be kept waiting.
      return close(process.stderr.isTTY && !server.visited());
    },
  };
}

export async function serveUntilStopped(page: Iterable<string>): Promise<void> {
  await announce(await servePage(page))(true);
}
