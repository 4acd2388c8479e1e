import { tmpdir } from 'node:os';
import { detectTerminal } from '@throughline/probe';
import { renderRaw, renderRoutes, renderTree } from '@throughline/tracer';
import { buildTree, createRouteSummary, type Trace, type Tree } from '@throughline/tracer/model';
import { openOutputFile } from '../cli/output-file';
import { createTempFile, type TempFile } from '../cli/temp-file';
import { TRACE_FILE_HEAD, TRACE_FILE_TAIL } from './saved-file';
import { withDigestsAlone } from './sources';

/** Takes each trace as it is complete, and keeps none. Making one may throw a UsageError, before the command runs. */
export interface TraceSink {
  add(trace: Trace): void;
  close(): void | Promise<void>;
}

/** From this many traces on, the text ends with a table by route. */
const FEWEST_FOR_TABLE = 10;

let latestTree: Tree | undefined;

/** The sinks get each trace in turn, and share its tree. */
export function sharedTree(trace: Trace): Tree {
  if (latestTree?.trace !== trace) latestTree = buildTree(trace);
  return latestTree;
}

export function textSink(stream: NodeJS.WriteStream, raw: boolean): TraceSink {
  const summary = createRouteSummary();
  let count = 0;
  let cwd = '';
  return {
    add(trace): void {
      const tree = sharedTree(trace);
      cwd = trace.cwd ?? '';
      stream.write(`${(raw ? renderRaw : renderTree)(tree, { ...detectTerminal(stream), cwd })}\n\n`);
      summary.add(tree);
      count++;
    },
    close(): void {
      if (count >= FEWEST_FOR_TABLE)
        stream.write(`${renderRoutes(summary.routes(), { ...detectTerminal(stream), cwd })}\n`);
    },
  };
}

/** Traces come as they end, and are saved in the order in which they began. */
export function jsonSink(name: string): TraceSink {
  const file = openOutputFile('--json', name);
  const lines: Array<{ start: number; offset: number; length: number }> = [];
  let unsorted: TempFile | undefined;
  return {
    add: (trace) =>
      file.attempt(() => {
        const { size: offset } = (unsorted ??= createTempFile(tmpdir(), 0o600));
        unsorted.append(`,\n${JSON.stringify(withDigestsAlone(trace))}`);
        lines.push({ start: trace.start, offset, length: unsorted.size - offset });
      }),
    close(): void {
      file.write(TRACE_FILE_HEAD);
      for (const [index, { offset, length }] of lines.sort((a, b) => a.start - b.start).entries())
        file.attempt(() => file.write(unsorted!.read(offset, length).subarray(index === 0 ? ','.length : 0)));
      file.write(`\n${TRACE_FILE_TAIL}\n`);
      unsorted?.remove();
      file.close();
    },
  };
}

/** One file that cannot be written does not cost the others. */
export async function closeSinks(sinks: readonly TraceSink[]): Promise<void> {
  const failures: unknown[] = [];
  for (const sink of sinks) {
    try {
      await sink.close();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
