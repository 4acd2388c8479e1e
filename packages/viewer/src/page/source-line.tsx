import type { VNode } from 'preact';
import { formatLocation, type SourceLocation } from '@throughline/probe/model';
import { sourceAt, type Trace } from '@throughline/tracer/model';

const LONGEST_BRIEF = 24;

interface PlaceProps {
  readonly place: SourceLocation;
  readonly trace: Trace;
  /** In a narrow column, a long path loses its folders. */
  readonly brief?: boolean;
}

/** `orders.js:14`. */
export function PlaceText({ place, trace, brief }: PlaceProps): VNode {
  const text = formatLocation(place, trace.cwd);
  return (
    <span class="place" title={formatLocation(place)}>
      {brief && text.length > LONGEST_BRIEF ? text.replace(/^.*(?=[\\/])/s, '…') : text}
    </span>
  );
}

/** A place and the text of its line, where the trace has them. */
export function SourceLine(props: PlaceProps): VNode | null {
  return props.place.file === null ? null : (
    <span class="source-line">
      <PlaceText {...props} /> <code>{sourceAt(props.place, props.trace)}</code>
    </span>
  );
}
