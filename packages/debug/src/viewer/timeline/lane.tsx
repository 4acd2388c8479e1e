import type { VNode } from 'preact';
import type { LoopLane, Slice } from '../../model/loop-lane';
import type { Entry, Select } from '../entry';
import { classes, duration } from '../format';
import { fractionOf, overlaps, positionOf, worthDrawing, type Span } from './span';

/** From these fractions of the view, a slice has room for a pattern, and for its name. */
const HATCHED_FROM = 0.01;
const NAMED_FROM = 0.05;

interface LaneProps {
  readonly lane: LoopLane<Entry>;
  /** Since the epoch. */
  readonly view: Span;
  readonly selected: Entry;
  readonly onSelect: Select;
}

/** Who held a thread: the selected request is tall and solid, the others are low and hatched, and a triangle marks a finding. */
export function Lane({ lane, view, selected, onSelect }: LaneProps): VNode {
  const slices = lane.slices.filter((slice) => overlaps(slice, view));
  const bars = (look: string, some: Array<Slice<Entry>>): VNode[] =>
    worthDrawing(some, view).map((slice) => {
      const { holder, from, until, step } = slice;
      const width = fractionOf(until, view) - fractionOf(from, view);
      return (
        <div
          class={classes('slice', look, width < HATCHED_FROM && 'thin')}
          style={positionOf(slice, view)}
          title={`${holder.title}\n${holder.trace.id}\n${duration(until - from)} in ${step.phase}`}
          onClick={() => onSelect(holder)}
        >
          {width > NAMED_FROM && <span>{holder.title}</span>}
        </div>
      );
    });
  return (
    <div class="lane">
      {bars(
        'other',
        slices.filter(({ holder }) => holder !== selected),
      )}
      {bars(
        'own',
        slices.filter(({ holder }) => holder === selected),
      )}
      {worthDrawing(lane.marks, view).map(({ holder, mark, ...span }) => (
        <div
          class="flag"
          style={positionOf(span, view)}
          title={`${mark.rule} in ${holder.title}\n${mark.message}\nFix: ${mark.fix}`}
          onClick={() => onSelect(holder)}
        />
      ))}
    </div>
  );
}
