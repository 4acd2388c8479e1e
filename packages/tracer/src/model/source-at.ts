import { formatLocation, type SourceLocation } from '@throughline/probe/model';
import type { Trace } from './trace-file';

export function sourceAt(place: SourceLocation, { sources = {} }: Trace): string | undefined {
  return place.line === null ? undefined : sources[formatLocation(place)];
}
