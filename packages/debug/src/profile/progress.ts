import { report } from '@throughline/core/internal';

const ERASE_LINE = '\r\x1b[K';
const REDRAW_MS = 250;

export interface Progress {
  /** Makes room for other output. The line comes back by itself. */
  erase(): void;
  stop(): void;
}

/** A line on stderr that counts up to `duration`. Where stderr is no terminal, it is written once. */
export function showProgress(activity: string, duration: number): Progress {
  const seconds = duration / 1000;
  if (!process.stderr.isTTY) {
    report(`${activity} for ${seconds} s.`);
    return { erase(): void {}, stop(): void {} };
  }
  const start = performance.now();
  function draw(): void {
    const passed = Math.floor((performance.now() - start) / 1000);
    const state =
      passed > seconds ? 'waiting for its answer' : `${passed} of ${seconds} s, Ctrl-C ends it early`;
    process.stderr.write(ERASE_LINE + `${activity}: ${state}`.slice(0, (process.stderr.columns || 80) - 1));
  }
  const erase = (): void => void process.stderr.write(ERASE_LINE);
  const timer = setInterval(draw, REDRAW_MS);
  draw();
  return {
    erase,
    stop(): void {
      clearInterval(timer);
      erase();
    },
  };
}
