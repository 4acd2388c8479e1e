// The forms that `trace` and `view` share: --html, --perfetto and --ui.
import { createPerfettoWriter } from '@throughline/tracer';
import type { SavedFinding, Trace } from '@throughline/tracer/model';
import { findingsElement, traceElement, tracePage } from '@throughline/viewer';
import { openOutputFile } from '../cli/output-file';
import { liveSink, serveUntilStopped } from '../view/view-ui';
import { sharedTree, type TraceSink } from './trace-sink';

export const VIEW_FLAGS = {
  html: { type: 'string' },
  perfetto: { type: 'string' },
  ui: { type: 'boolean' },
} as const;

export const VIEW_USAGE = '[--html FILE] [--perfetto FILE] [--ui]';
export const VIEW_HELP = `  --html FILE      Write one page, with waterfalls and a replay, that opens from disk.
  --perfetto FILE  Write Chrome's trace event format.
  --ui             Serve that page on 127.0.0.1, at the URL that is printed.`;

/** Where the traces come from: a program that starts now, or a file, with the findings that fit none of them. */
export type TraceSource = 'program' | { unplaced(): readonly SavedFinding[] };

interface Output {
  write(text: string): void;
  close(): void | Promise<void>;
}

function framedSink(
  output: Output,
  head: string,
  render: (trace: Trace) => string,
  tail: () => string,
): TraceSink {
  output.write(head);
  return {
    add: (trace) => output.write(render(trace)),
    close(): void | Promise<void> {
      output.write(tail());
      return output.close();
    },
  };
}

function pageSink(output: Output, source: TraceSource): TraceSink {
  const { head, tail } = tracePage();
  return framedSink(
    output,
    head,
    traceElement,
    () => (source === 'program' ? '' : findingsElement(source.unplaced())) + tail,
  );
}

function perfettoSink(output: Output, source: TraceSource): TraceSink {
  // A file's traces are in order. A program's come as they end, so the first to come need not have begun first.
  const { head, add, tail } = createPerfettoWriter(source === 'program' ? Date.now() : undefined);
  return framedSink(
    output,
    head,
    (trace) => add(sharedTree(trace)),
    () => tail,
  );
}

function servedOutput(): Output {
  const pieces: string[] = [];
  return { write: (text) => void pieces.push(text), close: () => serveUntilStopped(pieces) };
}

/** The server comes last, as closing it can wait for Ctrl-C. */
export async function viewSinks(
  { html, perfetto, ui }: { html?: string; perfetto?: string; ui?: boolean },
  source: TraceSource,
): Promise<TraceSink[]> {
  const sinks: TraceSink[] = [];
  if (html !== undefined) sinks.push(pageSink(openOutputFile('--html', html), source));
  if (perfetto !== undefined) sinks.push(perfettoSink(openOutputFile('--perfetto', perfetto), source));
  if (ui) sinks.push(source === 'program' ? await liveSink() : pageSink(servedOutput(), source));
  return sinks;
}
