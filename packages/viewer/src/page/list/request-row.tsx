import type { VNode } from 'preact';
import type { Entry } from '../entry';
import { classes, formatDuration, formatKeys, formatStatus, hasFailed } from '../format';
import type { RowProps } from '../grid';

/** Routes differ at their end, so a longer name is cut in the middle. */
const LONGEST_WHOLE_NAME = 50;
const KEPT_END = 28;

function Name({ title }: { title: string }): VNode {
  if (title.length <= LONGEST_WHOLE_NAME) return <span>{title}</span>;
  const characters = Array.from(title);
  return (
    <>
      <span>{characters.slice(0, -KEPT_END).join('')}</span>
      <span class="name-end">{characters.slice(-KEPT_END).join('')}</span>
    </>
  );
}

interface RequestRowProps {
  readonly entry: Entry;
  readonly row: RowProps;
  /** When the page's first request began. */
  readonly origin: number;
}

export function RequestRow({ entry: { trace, title, marks }, row, origin }: RequestRowProps): VNode {
  const rules = [...new Set(marks.map(({ rule }) => rule))];
  return (
    <div {...row}>
      <span role="gridcell" class="muted">
        {((trace.start - origin) / 1000).toFixed(2)} s
      </span>
      <span role="gridcell" class="name" title={`${trace.path ?? title}\n${trace.id}`}>
        <Name title={title} />
        {trace.keys && <span class="keys muted">{formatKeys(trace)}</span>}
      </span>
      <span role="gridcell" class={classes(hasFailed(trace) && 'bad')} title={formatStatus(trace)}>
        {formatStatus(trace)}
      </span>
      <span role="gridcell">{formatDuration(trace.duration)}</span>
      <span role="gridcell" class={classes(rules.length > 0 && 'finding')} title={rules.join(', ')}>
        {rules[0]}
        {rules.length > 1 && ` +${rules.length - 1}`}
      </span>
    </div>
  );
}
