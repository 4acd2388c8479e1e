import { gzipSync } from 'node:zlib';
import * as pprof from 'pprof-format';
import { functionName } from '../model/frames';
import type { Profile, ProfileFrame } from '../model/profile-file';
import { listShares } from '../model/shares';

const toNanoseconds = (milliseconds: number): bigint => BigInt(Math.round(milliseconds * 1000)) * 1000n;

/** The profile in pprof's format, gzipped. Each sample has the label `request`, and one for each key that was set. */
export function encodePprof(profile: Profile): Buffer {
  const stringTable = new pprof.StringTable();
  const text = (value: string): number => stringTable.dedup(value);
  const shares = listShares(profile);
  // Time with no JavaScript stack gets a frame that is named for its share.
  const placeholders = shares.map(({ name }): ProfileFrame => ({
    parent: null,
    name,
    file: '',
    line: 0,
    functionLine: 0,
    owner: 'runtime',
  }));
  // Ids count from 1. Tools merge the functions that are equal, so each frame can have its own.
  const frames = [...profile.frames, ...placeholders];

  function listLocations(innermost: number): number[] {
    const ids: number[] = [];
    for (let index: number | null = innermost; index !== null; index = frames[index]!.parent)
      ids.push(index + 1);
    return ids;
  }

  const sample = shares.flatMap(({ name, keys, stacks }, index) => {
    const labels = [['request', name], ...Object.entries(keys)] as const;
    const label = labels.map(([key, value]) => ({ key: text(key), str: text(String(value)) }));
    return stacks.map(({ frame, cpu }) => ({
      locationId: listLocations(frame ?? profile.frames.length + index),
      value: [toNanoseconds(cpu)],
      label,
    }));
  });
  const encoded = new pprof.Profile({
    stringTable,
    sampleType: [{ type: text('cpu'), unit: text('nanoseconds') }],
    timeNanos: toNanoseconds(profile.start),
    durationNanos: toNanoseconds(profile.duration),
    sample,
    // Without this, pprof looks for a binary to read the names from.
    mapping: [
      { id: 1, filename: text('node'), hasFunctions: true, hasFilenames: true, hasLineNumbers: true },
    ],
    location: frames.map(({ line }, index) => ({
      id: index + 1,
      mappingId: 1,
      line: [{ functionId: index + 1, line }],
    })),
    function: frames.map((frame, index) => ({
      id: index + 1,
      // pprof's tables go by name alone, which would make one function of all that have none.
      name: text(
        frame.name || `${functionName(frame)} ${frame.file.split(/[\\/]/).at(-1)}:${frame.functionLine}`,
      ),
      filename: text(frame.file),
      startLine: frame.functionLine,
    })),
  }).encode();
  return gzipSync(encoded);
}
