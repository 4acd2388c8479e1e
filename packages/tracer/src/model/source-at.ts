import { placeOf, type Place } from '@throughline/probe/model';
import type { Trace } from './trace-file';

export function sourceAt(place: Place, { sources = {} }: Trace): string | undefined {
  return place.line === null ? undefined : sources[placeOf(place)];
}
