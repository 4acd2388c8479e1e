import { AsyncResource, createHook } from 'node:async_hooks';
import { reportOnce } from '@throughline/core/internal';
import { timerDelay, isRepeating, type Site } from '@throughline/probe';
import type { Leftover } from '@throughline/rules';
import { replace } from '../replace';
import { blamedSites, noteCause } from './causes';
import { noteQueued } from './chains';
import { timedStack } from './effort';
import type { Life } from './life';
import { marks } from './mark';
import { DETAILS_PER_LIFE, inheritSource, LONG_TIMER_MS, track } from './resources';
import { running } from './running';

const HANDLES: Readonly<Record<string, Leftover['kind']>> = {
  TCPWRAP: 'connection',
  TLSWRAP: 'connection',
  PIPEWRAP: 'connection',
  UDPWRAP: 'connection',
  HTTP2SESSION: 'connection',
  WORKER: 'worker',
  MESSAGEPORT: 'worker',
  PROCESSWRAP: 'child process',
  FSEVENTWRAP: 'file watcher',
  STATWATCHER: 'file watcher',
};
const STACK_DEPTH = 20;

/** Node's timer behind such a signal, and so the context, lasts until it fires or the signal is collected. */
function noteSignals(original: typeof AbortSignal.timeout): typeof AbortSignal.timeout {
  return function timeout(delay) {
    const signal = original(delay);
    const life = marks.getStore()?.owner?.life;
    if (life?.detailed && delay > LONG_TIMER_MS)
      track(life, 'signal', signal, timedStack(STACK_DEPTH, timeout));
    return signal;
  };
}

/** Starts recording what requests make. With `inDetail`, that includes every promise of every request. */
export function watchResources(inDetail: boolean): () => void {
  const stack = (): Site[] => timedStack(STACK_DEPTH, init);

  function wantsDetail(life: Life): boolean {
    const isWanted = inDetail || (life.detailed && running.call !== undefined && !running.isOrphan);
    return isWanted && life.details++ < DETAILS_PER_LIFE;
  }

  function onTimer(life: Life, timer: object): void {
    if (isRepeating(timer)) return track(life, 'repeating timer', timer, stack());
    const isLong = timerDelay(timer) > LONG_TIMER_MS && running.call !== undefined;
    const wantsStack = isLong || life.endedAt !== undefined || life.detailed || inDetail;
    const sites = wantsStack ? blamedSites(stack()) : [];
    noteCause(timer, sites);
    track(life, 'timer', timer, sites);
  }

  function onQueued(life: Life, type: string, queued: object): void {
    noteQueued(life, init);
    if (life.endedAt !== undefined && !running.use?.usesRequest) inheritSource(queued);
    if (!life.detailed && !inDetail) return;
    const sites = wantsDetail(life) ? stack() : undefined;
    noteCause(queued, sites);
    if (sites !== undefined && type === 'PROMISE') track(life, 'promise', queued, sites);
  }

  function init(_id: number, type: string, _trigger: number, object: object): void {
    const life = marks.getStore()?.owner?.life;
    if (life === undefined) return;
    try {
      if (type === 'PROMISE' || type === 'TickObject' || type === 'Microtask') onQueued(life, type, object);
      else if (type === 'Timeout') onTimer(life, object);
      else if (type === 'Immediate' && wantsDetail(life)) track(life, 'immediate', object, stack());
      else if (Object.hasOwn(HANDLES, type)) track(life, HANDLES[type]!, object, blamedSites(stack()));
      else if (object instanceof AsyncResource && wantsDetail(life))
        track(life, 'bound function', object, stack());
    } catch (error) {
      // A hook that throws ends the process.
      reportOnce('The check could not record a resource. The application is not affected.', error);
    }
  }

  const hook = createHook({ init }).enable();
  const restore = replace(AbortSignal, 'timeout', noteSignals);
  return () => {
    hook.disable();
    restore();
  };
}
