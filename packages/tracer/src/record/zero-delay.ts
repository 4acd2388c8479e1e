import type { NativeResource } from '@throughline/probe';

/** The running `setTimeout` call asked for no delay. */
let askedForNone = false;

/** Node makes 1 ms of a delay of 0 before any hook sees the timer, so only the call can tell them apart. */
export function watchZeroDelays(): void {
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply(original, self, args: unknown[]): unknown {
      askedForNone = (args[1] ?? 0) === 0;
      try {
        return Reflect.apply(original, self, args);
      } finally {
        askedForNone = false;
      }
    },
  });
}

/** The delay of the timer that is being made. */
export function requestedDelay(timer: NativeResource): number | undefined {
  return askedForNone ? 0 : timer._idleTimeout;
}
