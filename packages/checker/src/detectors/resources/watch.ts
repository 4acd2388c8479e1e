import { AsyncResource, executionAsyncResource } from 'node:async_hooks';
import { patch, reportOnce } from '@throughline/core/internal';
import { createHooks, isRepeating, timerDelay, type Site } from '@throughline/probe';
import { resourceType } from '@throughline/probe/model';
import type { CheckerState } from '../../state';
import type { TrackedRequest } from '../../tracking/request';
import { noteQueued } from '../timing/chains';
import { captureTimedStack } from '../timing/work';
import { findOrigin } from './origin';
import { DETAILS_PER_REQUEST, LONG_TIMER_MS } from './resource';
import { continueSchedule, trackResource } from './track';

const STACK_DEPTH = 20;

/** Node's timer behind such a signal, and so the context, lasts until it fires or the signal is collected. */
function watchTimeoutSignals(state: CheckerState): () => void {
  return patch(
    AbortSignal,
    'timeout',
    (original) =>
      function timeout(delay) {
        const signal = original(delay);
        const request = state.shadow.getStore()?.context?.request;
        if (request?.holdings.detailed && delay > LONG_TIMER_MS)
          trackResource(state, request, 'signal', signal, captureTimedStack(state, STACK_DEPTH, timeout));
        return signal;
      },
  );
}

/** Starts recording what requests make. With `allDetailed`, that includes every promise of every request. */
export function watchResources(state: CheckerState, allDetailed: boolean): () => void {
  const { running, shadow } = state;
  const { sources } = state.resources;
  /** The stack that led to each tick, promise or timer. */
  const causes = new WeakMap<object, readonly Site[]>();

  function noteCause(object: object, stack: readonly Site[] | undefined): void {
    const cause = stack ?? causes.get(executionAsyncResource());
    if (cause !== undefined) causes.set(object, cause);
  }

  function captureStack(hook: Function): Site[] {
    return captureTimedStack(state, STACK_DEPTH, hook);
  }

  /** A client's constructor often connects or sets a timer later, when the user's line is no longer on the stack. */
  function stackToBlame(hook: Function): readonly Site[] {
    const [stack, cause] = [captureStack(hook), causes.get(executionAsyncResource())];
    return cause !== undefined && findOrigin(cause)?.isConstructed && findOrigin(stack) === undefined
      ? cause
      : stack;
  }

  function takeDetail({ holdings }: TrackedRequest): boolean {
    const isWanted = allDetailed || (holdings.detailed && running.outermost?.runsInEndedRequest === false);
    return isWanted && holdings.details++ < DETAILS_PER_REQUEST;
  }

  function onTimer(request: TrackedRequest, timer: object, hook: Function): void {
    if (isRepeating(timer))
      return void trackResource(state, request, 'repeating timer', timer, captureStack(hook));
    const source = sources.get(executionAsyncResource());
    if (source?.kind === 'timer' && running.stack.length === 0) {
      sources.set(timer, source);
      return continueSchedule(source, timer);
    }
    const isLong = timerDelay(timer) > LONG_TIMER_MS && running.outermost !== undefined;
    const wantsStack = isLong || request.endedAt !== undefined || request.holdings.detailed || allDetailed;
    const stack = wantsStack ? stackToBlame(hook) : [];
    const own = findOrigin(stack);
    const origin = own ?? findOrigin(causes.get(executionAsyncResource()) ?? []);
    noteCause(timer, stack);
    const resource = trackResource(state, request, 'timer', timer, stack, own ? undefined : origin);
    if (origin?.creator === 'library') sources.set(timer, resource);
  }

  function onQueued(request: TrackedRequest, type: string, queued: object, hook: Function): void {
    noteQueued(state, request, hook);
    const source = running.outermost?.stats?.usesRequest ? undefined : sources.get(executionAsyncResource());
    // A scheduler's timer is followed even while its request is open, since it may fire and be set again by then.
    if (source !== undefined && (request.endedAt !== undefined || source.kind === 'timer'))
      sources.set(queued, source);
    if (!request.holdings.detailed && !allDetailed) return;
    const stack = takeDetail(request) ? captureStack(hook) : undefined;
    noteCause(queued, stack);
    if (stack !== undefined && type === 'PROMISE') trackResource(state, request, 'promise', queued, stack);
  }

  function init(_id: number, type: string, _trigger: number, object: object, hook: Function): void {
    const request = shadow.getStore()?.context?.request;
    if (request === undefined) return;
    const { phase, handle } = resourceType(type);
    if (phase === 'microtask' || phase === 'nextTick') onQueued(request, type, object, hook);
    else if (phase === 'timers') onTimer(request, object, hook);
    else if (handle !== undefined) trackResource(state, request, handle, object, stackToBlame(hook));
    else if ((phase === 'check' || object instanceof AsyncResource) && takeDetail(request))
      trackResource(
        state,
        request,
        phase === 'check' ? 'immediate' : 'bound function',
        object,
        captureStack(hook),
      );
  }

  const hooks = createHooks({ init }, (error) =>
    reportOnce('The check could not record a resource. The application is not affected.', error),
  );
  hooks.enable();
  const restore = watchTimeoutSignals(state);
  return () => {
    hooks.disable();
    restore();
  };
}
