// A line of source can hold a secret. So a page shows its text, and a trace file has only its digest.
import { createHash } from 'node:crypto';
import { sourceLine } from '@throughline/probe';
import { formatLocation, relativePath } from '@throughline/probe/model';
import type { Trace } from '@throughline/tracer/model';

function hashLine(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 10);
}

function collectSources(
  trace: Trace,
  read: (file: string, line: number) => string | undefined,
): Record<string, string> {
  const sources: Record<string, string> = {};
  for (const { file, line } of [
    ...trace.resources,
    ...trace.marks,
    ...(trace.delayedBy ? [trace.delayedBy] : []),
  ]) {
    if (file !== null && line !== null) sources[formatLocation({ file, line })] ??= read(file, line) ?? '';
  }
  return sources;
}

/** Adds the text of a fresh trace's lines. */
export function withSources(trace: Trace): Trace {
  return { ...trace, cwd: process.cwd(), sources: collectSources(trace, sourceLine) };
}

export function withDigestsAlone({ sources = {}, ...trace }: Trace): Trace {
  const known = Object.entries(sources).filter(([, text]) => text !== '');
  return { ...trace, digests: Object.fromEntries(known.map(([place, text]) => [place, hashLine(text)])) };
}

/** A saved trace could name any file, so it gets only the lines whose digests it has. They may be in another checkout. */
export function withMatchingSources({ digests = {}, ...trace }: Trace): Trace {
  const sources = collectSources(trace, (file, line) => {
    const digest = digests[formatLocation({ file, line })];
    if (digest === undefined) return undefined;
    return [file, relativePath(file, trace.cwd)]
      .map((path) => sourceLine(path, line))
      .find((text) => text !== undefined && hashLine(text) === digest);
  });
  return { ...trace, sources };
}
