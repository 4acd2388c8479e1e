import type { SourceMapPayload } from 'node:module';
import { decode, encode } from '@jridgewell/sourcemap-codec';
import { resolveSource, type LoadedMap } from '@throughline/probe';
import type { Insertion } from './insertions';

/** The source map of a compiled file once text has been inserted: only columns move. */
export function shiftMap(loaded: LoadedMap, ordered: readonly Insertion[]): SourceMapPayload {
  const { payload } = loaded.map;
  const lines = decode(payload.mappings);
  let next = 0;
  for (const [index, segments] of lines.entries()) {
    let shift = 0;
    for (const segment of segments) {
      for (; next < ordered.length; next++) {
        const { at, text } = ordered[next]!;
        if (at.line > index + 1 || (at.line === index + 1 && at.column > segment[0])) break;
        if (at.line === index + 1) shift += text.length;
      }
      segment[0] += shift;
    }
  }
  // The new map goes inline, wherever the old one was.
  const sources = payload.sources.map((source) => source && resolveSource(loaded, source));
  return { ...payload, sourceRoot: '', sources, mappings: encode(lines) };
}
