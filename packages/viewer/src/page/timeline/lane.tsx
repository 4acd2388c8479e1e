import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LoopLane, Slice } from '@throughline/tracer/model';
import type { Entry, Select } from '../entry';
import { classes, formatDuration } from '../format';
import { fractionAcross, barStyle, visibleRanges, type TimeRange } from './time-range';

/** From these fractions of the view, a slice has room for a pattern, and may have room for its name. */
const HATCHED_FROM = 0.01;
const NAMED_FROM = 0.04;

interface LaneProps {
  readonly lane: LoopLane<Entry>;
  /** Since the epoch. */
  readonly view: TimeRange;
  readonly selected: Entry | undefined;
  readonly onSelect: Select;
}

function sliceBars(look: string, slices: ReadonlyArray<Slice<Entry>>, { view, onSelect }: LaneProps): VNode {
  const bars = visibleRanges(slices, view).map((slice) => {
    const { holder, from, until, step } = slice;
    const width = fractionAcross(until, view) - fractionAcross(from, view);
    return (
      <div
        class={classes('slice', look, width < HATCHED_FROM && 'thin', width > NAMED_FROM && 'named')}
        style={barStyle(slice, view)}
        title={`${holder.title}\n${holder.trace.id}\n${formatDuration(until - from)} in ${step.phase}`}
        onClick={() => onSelect(holder)}
      >
        {width > NAMED_FROM && <span>{holder.title}</span>}
      </div>
    );
  });
  return <div>{bars}</div>;
}

function flags({ lane, view, onSelect }: LaneProps): VNode {
  const bars = visibleRanges(lane.marks, view).map(({ holder, mark, ...range }) => (
    <div
      class="flag"
      style={barStyle(range, view)}
      title={`${mark.rule} in ${holder.title}\n${mark.message}\nFix: ${mark.fix}`}
      onClick={() => onSelect(holder)}
    />
  ));
  return <div>{bars}</div>;
}

/** Which request ran on a thread, and when: the selected request is tall and solid, others are low and hatched, and findings are flags. */
export function Lane(props: LaneProps): VNode {
  const { lane, view, selected } = props;
  const drawn = [lane, view.from, view.until];
  const own = useMemo(() => lane.slices.filter(({ holder }) => holder === selected), [lane, selected]);
  // The selected request is drawn over all the rest, so that choosing another redraws little.
  return (
    <div class="lane">
      {useMemo(() => sliceBars('other', lane.slices, props), drawn)}
      {useMemo(() => sliceBars('own', own, props), [own, ...drawn])}
      {useMemo(() => flags(props), drawn)}
    </div>
  );
}
