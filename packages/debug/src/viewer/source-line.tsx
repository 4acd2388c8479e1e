import type { VNode } from 'preact';
import { placeOf, sourceAt, type Place } from '../model/place';
import type { Trace } from '../model/trace-file';

/** `orders.js:14` and the text of that line, where the trace has them. */
export function SourceLine({ place, trace }: { place: Place; trace: Trace }): VNode {
  return (
    <span class="source-line">
      <span class="place" title={placeOf(place)}>
        {placeOf(place, trace.cwd)}
      </span>{' '}
      <code>{sourceAt(place, trace)}</code>
    </span>
  );
}
