import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LoopLane, Slice } from '@throughline/tracer/model';
import type { Entry, Select } from '../entry';
import { classes, duration } from '../format';
import { fractionOf, positionOf, worthDrawing, type Span } from './span';

/** From these fractions of the view, a slice has room for a pattern, and may have room for its name. */
const HATCHED_FROM = 0.01;
const NAMED_FROM = 0.04;

interface LaneProps {
  readonly lane: LoopLane<Entry>;
  /** Since the epoch. */
  readonly view: Span;
  readonly selected: Entry;
  readonly onSelect: Select;
}

function sliceBars(look: string, slices: ReadonlyArray<Slice<Entry>>, { view, onSelect }: LaneProps): VNode {
  const bars = worthDrawing(slices, view).map((slice) => {
    const { holder, from, until, step } = slice;
    const width = fractionOf(until, view) - fractionOf(from, view);
    return (
      <div
        class={classes('slice', look, width < HATCHED_FROM && 'thin', width > NAMED_FROM && 'named')}
        style={positionOf(slice, view)}
        title={`${holder.title}\n${holder.trace.id}\n${duration(until - from)} in ${step.phase}`}
        onClick={() => onSelect(holder)}
      >
        {width > NAMED_FROM && <span>{holder.title}</span>}
      </div>
    );
  });
  return <div>{bars}</div>;
}

function flags({ lane, view, onSelect }: LaneProps): VNode {
  const bars = worthDrawing(lane.marks, view).map(({ holder, mark, ...span }) => (
    <div
      class="flag"
      style={positionOf(span, view)}
      title={`${mark.rule} in ${holder.title}\n${mark.message}\nFix: ${mark.fix}`}
      onClick={() => onSelect(holder)}
    />
  ));
  return <div>{bars}</div>;
}

/** Who held a thread: the selected request is tall and solid, others are low and hatched, and findings are flags. */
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
