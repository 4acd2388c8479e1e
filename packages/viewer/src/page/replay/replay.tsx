import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { buildReplay, createLabeller, createStepLabeller, type Step } from '@throughline/tracer/model';
import type { SelectedTrace } from '../entry';
import { classes } from '../format';
import { Grid, type RowProps } from '../grid';
import { KeyHints } from '../key-hints';
import { LocationText } from '../source-line';
import { usePageKeys } from '../use-page-keys';
import { Controls } from './controls';
import { LoopStateView } from './loop-state';
import './replay.css';
import { usePlayer } from './use-player';

const ROW_HEIGHT = 24;
/** Space presses these, as on any page. On Replay's own tab and buttons it plays and pauses. */
const OTHER_CONTROLS = 'summary, button:not([role="tabpanel"] *, #Replay)';

const HEAD = (
  <div role="row">
    {['ms', 'Phase', 'Callback', 'Line'].map((name) => (
      <span role="columnheader">{name}</span>
    ))}
  </div>
);

export function Replay({ tree }: SelectedTrace): VNode {
  const { trace } = tree;
  const { steps, stateAt } = useMemo(() => buildReplay(trace), [trace]);
  const labelFor = useMemo(() => createLabeller(tree), [tree]);
  const labelStep = useMemo(() => createStepLabeller(tree), [tree]);
  const player = usePlayer(steps.length);
  const { index } = player;

  usePageKeys((key, target) => {
    const destination = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: Infinity }[key];
    if (destination !== undefined) player.goTo(destination);
    else if (key === ' ' && !target.matches(OTHER_CONTROLS)) player.toggle();
    else return false;
    return true;
  });
  if (steps.length === 0) return <p class="empty">No callback of this trace ran.</p>;

  function stepRow(step: Step, row: RowProps): VNode {
    const { before, phase } = step;
    const { label, internal, ...location } = labelStep(step);
    return (
      <div key={row.id} {...row} class={classes(internal && 'internal')}>
        <span role="gridcell">{before.toFixed(2)}</span>
        <span role="gridcell">{phase}</span>
        <span role="gridcell">{label}</span>
        <span role="gridcell" class="clip-start">
          <LocationText location={location} cwd={trace.cwd} brief />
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
          renderRow={stepRow}
        />
        <LoopStateView
          state={stateAt(index)}
          trace={trace}
          labelFor={labelFor}
          labelStep={labelStep}
          announce={!player.playing}
        />
      </div>
      <KeyHints hints={{ 'play, pause': 'Space', step: '← →', 'first, last': 'Home End' }} />
    </>
  );
}
