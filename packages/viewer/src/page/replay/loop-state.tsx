import type { VNode } from 'preact';
import type { Labeller, LoopPhase, LoopState, Queue, Step, Trace } from '@throughline/tracer/model';
import { classes, formatDuration, formatTime } from '../format';
import { LocationText, SourceLine } from '../source-line';

const PHASES: readonly LoopPhase[] = ['main', 'timers', 'poll', 'check', 'close'];
const QUEUES: Readonly<Record<Queue, string>> = {
  nextTick: 'nextTick queue',
  microtask: 'Microtask queue',
  check: 'Immediates',
  timers: 'Timers',
  'thread pool': 'Thread pool',
  OS: 'OS',
  promises: 'Waiting for a promise',
};
const ITEMS_SHOWN = 20;

interface StateProps {
  readonly state: LoopState;
  readonly trace: Trace;
  readonly labelFor: Labeller;
}

function QueueBox({ queue, state, trace, labelFor }: StateProps & { queue: Queue }): VNode {
  const stays = state.queues[queue];
  return (
    <section class="queue" aria-label={QUEUES[queue]}>
      <h3>
        {QUEUES[queue]} <span class="muted">{stays.length || 'empty'}</span>
      </h3>
      <ol>
        {stays.slice(0, ITEMS_SHOWN).map(({ resource, from }) => {
          const { label, internal, ...location } = labelFor(resource);
          return (
            <li class={classes(internal && 'internal')} title={label}>
              <span class="label">{label}</span>
              {from >= state.step.before && <b class="new">new</b>}
              <span class="clip-start">
                <LocationText location={location} cwd={trace.cwd} brief />
              </span>
            </li>
          );
        })}
      </ol>
      {stays.length > ITEMS_SHOWN && <p class="muted">and {stays.length - ITEMS_SHOWN} more</p>}
    </section>
  );
}

interface LoopStateProps extends StateProps {
  readonly labelStep: (step: Step) => ReturnType<Labeller>;
  /** Screen readers say each step, except while it plays. */
  readonly announce: boolean;
}

/** The loop's phase, the running callback, and the queues as that callback leaves them. */
export function LoopStateView(props: LoopStateProps): VNode {
  const { state, trace, labelStep } = props;
  const { resource, phase, before, after, enclosing } = state.step;
  const running = labelStep(state.step);
  return (
    <div class="loop-state" role="group" aria-label="State of the loop" tabIndex={0}>
      <ol class="phases" aria-label="Loop phase">
        {PHASES.filter((each) => each !== 'main' || trace.kind === 'program').map((each) => (
          <li aria-current={each === state.loopPhase ? 'step' : undefined}>{each}</li>
        ))}
      </ol>
      <section class="running" aria-label="Running" aria-live={props.announce ? 'polite' : 'off'}>
        <h3>Running</h3>
        <p>
          <b>{running.label}</b>{' '}
          <span class="muted">
            {phase}, at {formatTime(before)} ms, for {formatDuration(after - before)}
            {resource && `, ${resource.type} id ${resource.id}`}
            {enclosing && `, called by ${labelStep(enclosing).label}`}
          </span>
        </p>
        <p>
          <SourceLine location={running} trace={trace} />
        </p>
      </section>
      <p class="muted">What this {trace.kind} has waiting when that returns, in order</p>
      <div class="queues">
        {(Object.keys(QUEUES) as Queue[]).map((queue) => (
          <QueueBox key={queue} queue={queue} {...props} />
        ))}
      </div>
    </div>
  );
}
