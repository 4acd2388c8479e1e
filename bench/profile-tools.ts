// What the profiler's benchmark switches on in a running server.
import { createHook } from 'node:async_hooks';
import { Session } from 'node:inspector';
import { promiseHooks } from 'node:v8';
import type { Running } from './tools';

/** The rate at which Datadog's own agent samples. */
const DATADOG_INTERVAL_US = Math.round(1e6 / 99);

export const profileTools = {
  async profile(): Promise<Running> {
    const { key } = await import('throughline');
    const { profile } = await import('throughline/debug');
    const stop = new AbortController();
    void profile({ by: [key('tenant')], signal: stop.signal }).then(({ groups }) => {
      // A profiler that saw nothing would look cheap.
      if (!(groups[0]!.cpu > 1000)) throw new Error('The profile has next to no time for the requests.');
    });
    return { stop: () => stop.abort() };
  },

  /** With each sample labelled by its request, which takes a hook before Node 24. */
  async '@datadog/pprof'(): Promise<Running> {
    const { current, observe } = await import('throughline');
    const { time } = await import('@datadog/pprof');
    const useCPED = Number.parseInt(process.versions.node) >= 24;
    time.start({ intervalMicros: DATADOG_INTERVAL_US, withContexts: true, useCPED });
    const label = (): void => time.setContext(current());
    const observation = observe({ start: label });
    const hook = useCPED ? undefined : createHook({ before: label }).enable();
    return {
      stop(): void {
        hook?.disable();
        observation.stop();
        time.stop();
      },
    };
  },

  // These two are what a profile stands on, with none of its own work.
  async "V8's sampler"(): Promise<Running> {
    const session = new Session();
    session.connect();
    session.post('Profiler.enable');
    session.post('Profiler.setSamplingInterval', { interval: 10_000 });
    session.post('Profiler.start');
    return { stop: () => session.disconnect() };
  },

  async 'empty hooks'(): Promise<Running> {
    const options = { before(): void {}, after(): void {}, trackPromises: false };
    const hook = createHook(options).enable();
    const stopPromiseHooks = promiseHooks.createHook({ before: options.before, after: options.after });
    return {
      stop(): void {
        hook.disable();
        stopPromiseHooks();
      },
    };
  },

  allowAttach: async (): Promise<Running> => (await import('throughline/debug')).allowAttach(),
};

export type ProfileTool = keyof typeof profileTools;
