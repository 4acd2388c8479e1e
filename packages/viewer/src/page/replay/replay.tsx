import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { createLabeller, buildReplay, type Step } from '@throughline/tracer/model';
import type { Opened } from '../entry';
import { classes } from '../format';
import { Grid, type RowProps } from '../grid';
import { KeyHints } from '../key-hints';
import { PlaceText } from '../source-line';
import { Controls } from './controls';
import { LoopStateView } from './loop-state';
import './replay.css';
import { usePlayer } from './use-player';

const ROW_HEIGHT = 24;

const HEAD = (
  <div role="row">
    {['ms', 'Phase', 'Callback', 'Line'].map((name) => (
      <span role="columnheader">{name}</span>
    ))}
  </div>
);

export function Replay({ tree }: Opened): VNode {
  const { trace } = tree;
  const { steps, stateAt } = useMemo(() => buildReplay(trace), [trace]);
  const labelOf = useMemo(() => createLabeller(tree), [tree]);
  const player = usePlayer(steps.length);
  const { index } = player;
  if (steps.length === 0) return <p class="empty">No callback of this trace ran.</p>;

  function onKey({ key }: KeyboardEvent): boolean {
    if (key === ' ') player.toggle();
    else if (key === 'ArrowRight') player.goTo(index + 1);
    else if (key === 'ArrowLeft') player.goTo(index - 1);
    else return false;
    return true;
  }

  function stepRow({ before, phase, resource }: Step, row: RowProps): VNode {
    const { label, internal, ...place } = labelOf(resource);
    return (
      <div key={row.id} {...row} class={classes(internal && 'internal')}>
        <span role="gridcell">{before.toFixed(2)}</span>
        <span role="gridcell">{phase}</span>
        <span role="gridcell">{label}</span>
        <span role="gridcell" class="clip-start">
          <PlaceText place={place} trace={trace} brief />
        </span>
      </div>
    );
  }

  return (
    <>
      <Controls player={player} count={steps.length} />
      <div class="replay">
        <Grid
          label="Steps"
          class="steps"
          header={HEAD}
          items={steps}
          rowHeight={ROW_HEIGHT}
          active={index}
          reveal={index}
          onActive={player.goTo}
          onKey={onKey}
          renderRow={stepRow}
        />
        <LoopStateView state={stateAt(index)} trace={trace} labelOf={labelOf} announce={!player.playing} />
      </div>
      <KeyHints hints={{ 'play, pause': 'Space', step: '← →', 'first, last': 'Home End' }} />
    </>
  );
}
