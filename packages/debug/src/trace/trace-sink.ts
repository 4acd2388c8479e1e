import { TRACE_FILE_VERSION, type Trace } from '@throughline/tracer/model';
import { detectTerminal } from '@throughline/probe';
import { formatTrace } from '@throughline/tracer';
import { prepareOutputFile } from '../cli/output-file';
import { withDigestsAlone } from './sources';

/** Takes each trace as it is complete. Making one may throw a UsageError, before the command runs. */
export interface TraceSink {
  add(trace: Trace): void;
  close(): void | Promise<void>;
}

export function textSink(stream: NodeJS.WriteStream, raw: boolean): TraceSink {
  return {
    add: (trace) =>
      void stream.write(`${formatTrace(trace, { ...detectTerminal(stream), cwd: trace.cwd, raw })}\n\n`),
    close(): void {},
  };
}

export function jsonSink(name: string): TraceSink {
  const write = prepareOutputFile('--json', name);
  const traces: Array<{ start: number; json: string }> = [];
  return {
    add: (trace) => void traces.push({ start: trace.start, json: JSON.stringify(withDigestsAlone(trace)) }),
    close(): void {
      const lines = traces
        .sort((a, b) => a.start - b.start)
        .map(({ json }, index) => `${index ? ',' : ''}\n${json}`);
      write([`{"version":${TRACE_FILE_VERSION},"traces":[`, ...lines, '\n]}\n']);
    },
  };
}
