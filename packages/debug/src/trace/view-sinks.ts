// The forms that `trace` and `view` share: --html, --perfetto and --ui.
import type { Trace } from '@throughline/tracer/model';
import { pageAssets, renderPage, traceElement } from '@throughline/viewer';
import { renderPerfetto } from '@throughline/tracer';
import { prepareOutputFile } from '../cli/output-file';
import type { TraceSink } from './trace-sink';
import { liveSink, serveUntilStopped } from '../view/view-ui';

export const VIEW_FLAGS = {
  html: { type: 'string' },
  perfetto: { type: 'string' },
  ui: { type: 'boolean' },
} as const;

export const VIEW_USAGE = '[--html FILE] [--perfetto FILE] [--ui]';
export const VIEW_HELP = `  --html FILE      Write one page, with waterfalls and a replay, that opens from disk.
  --perfetto FILE  Write Chrome's trace event format.
  --ui             Serve that page on 127.0.0.1, at the URL that is printed.`;

function pageSink(deliver: (page: string[]) => void | Promise<void>): TraceSink {
  const elements: string[] = [];
  return {
    add: (trace) => void elements.push(traceElement(trace)),
    close: () => deliver(renderPage(pageAssets(), elements)),
  };
}

function perfettoSink(write: (pieces: Iterable<string>) => void): TraceSink {
  const traces: Trace[] = [];
  return { add: (trace) => void traces.push(trace), close: () => write(renderPerfetto(traces)) };
}

/** The server comes last, as closing it can wait for Ctrl-C. */
export async function viewSinks(
  { html, perfetto, ui }: { html?: string; perfetto?: string; ui?: boolean },
  source: 'program' | 'file',
): Promise<TraceSink[]> {
  const sinks: TraceSink[] = [];
  if (html !== undefined) sinks.push(pageSink(prepareOutputFile('--html', html)));
  if (perfetto !== undefined) sinks.push(perfettoSink(prepareOutputFile('--perfetto', perfetto)));
  if (ui)
    sinks.push(
      source === 'file' ? pageSink(serveUntilStopped) : await liveSink(renderPage(pageAssets(), 'live')),
    );
  return sinks;
}
