import type { VNode } from 'preact';
import { formatLocation, type SourceLocation } from '@throughline/probe/model';
import { sourceAt, type Trace } from '@throughline/tracer/model';

const LONGEST_BRIEF = 24;

interface LocationProps {
  readonly location: SourceLocation;
  /** In a narrow column, a long path loses its folders. */
  readonly brief?: boolean;
}

/** `orders.js:14`. */
export function LocationText({ location, cwd, brief }: LocationProps & { cwd: string | undefined }): VNode {
  const text = formatLocation(location, cwd);
  return (
    <span class="location" title={formatLocation(location)}>
      {brief && text.length > LONGEST_BRIEF ? text.replace(/^.*(?=[\\/])/s, '…') : text}
    </span>
  );
}

/** A location and the text of its line, where the trace has them. */
export function SourceLine({ trace, ...props }: LocationProps & { trace: Trace }): VNode | null {
  return props.location.file === null ? null : (
    <span class="source-line">
      <LocationText {...props} cwd={trace.cwd} /> <code>{sourceAt(props.location, trace)}</code>
    </span>
  );
}
