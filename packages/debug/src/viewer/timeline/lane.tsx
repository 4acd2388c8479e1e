import type { VNode } from 'preact';
import type { LoopLane, Slice } from '../../model/loop-lane';
import type { Entry, Select } from '../entry';
import { duration } from '../format';
import { fractionOf, overlaps, positionOf, worthDrawing, type Span } from './span';

/** A slice has room for its name from this fraction of the view. */
const NAMED_FROM = 0.05;

interface LaneProps {
  readonly lane: LoopLane<Entry>;
  /** Since the epoch. */
  readonly view: Span;
  readonly selected: Entry;
  readonly onSelect: Select;
}

/** Who held a thread: the selected request is solid, the others are hatched, and a triangle marks a finding. */
export function Lane({ lane, view, selected, onSelect }: LaneProps): VNode {
  const slices = lane.slices.filter((slice) => overlaps(slice, view));
  const bars = (look: string, some: Array<Slice<Entry>>): VNode[] =>
    worthDrawing(some, view).map((slice) => {
      const { holder, from, until, step } = slice;
      const wide = fractionOf(until, view) - fractionOf(from, view) > NAMED_FROM;
      return (
        <div
          class={`slice ${look}`}
          style={positionOf(slice, view)}
          title={`${holder.title}\n${holder.trace.id}\n${duration(until - from)} in ${step.phase}`}
          onClick={() => onSelect(holder)}
        >
          {wide && <span>{holder.title}</span>}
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
