// Taken at start-up, before a test's fake timers can replace them.
import { performance } from 'node:perf_hooks';
import * as timers from 'node:timers';

export const { clearInterval, setImmediate, setInterval, setTimeout } = timers;
export const { nextTick } = process;
export const now: () => number = performance.now.bind(performance);
