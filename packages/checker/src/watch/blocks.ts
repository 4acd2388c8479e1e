import { storage } from '@throughline/core/internal';
import { isUserFile, sourceLine } from '@throughline/probe';
import { watchLoop, type Block } from '@throughline/loop';
import { STALL_MS } from '@throughline/rules';
import { clearInterval, setInterval } from '../clock';
import { lifeOfScope } from './contexts';
import { isDeep } from './depth';
import { takeReading, workIn } from './effort';
import { outside } from './mark';
import { ranAt } from './running';
import { blocks, chains, noteStall } from './stalls';

const READINGS_KEPT = 8;
const LOADS_A_MODULE = /\b(?:require|import)\s*\(|^import\b/;
/** The calls that hold the loop without using the processor. */
const WAITS = /child_process|\bwait\b/;
const NODE_LOADER = /node:internal\/(?:bootstrap\/realm|modules\/)/;

/** Starts the watchdog. The function that it returns judges a block that has only just ended, and stops it. */
export function watchBlocks(): () => void {
  const readings = [takeReading()];
  function read(): void {
    if (readings.push(takeReading()) > READINGS_KEPT) readings.shift();
  }

  function onBlock({ kind, start, duration, file, line, stack }: Block): void {
    const scope = storage.getStore();
    // The watchdog knows of one store only: not the application's own, nor that of a test file's copy of us.
    const life = scope === undefined ? ranAt(start + duration / 2) : lifeOfScope(scope);
    if (life === undefined || file === undefined || line === undefined || !isUserFile(file)) return;
    if (kind === 'starved' && life.starved) return;
    const [above = ''] = stack.split(`${file}:${line}`);
    const deep = isDeep(above);
    if (NODE_LOADER.test(above) || (deep && LOADS_A_MODULE.test(sourceLine(file, line) ?? ''))) return;
    const before = readings.findLast(({ at }) => at <= start) ?? readings[0]!;
    const work = workIn(start, duration, before, !(kind === 'native' && WAITS.test(above)));
    noteStall(kind === 'starved' ? chains : blocks, life, { file, line, duration, work, deep });
  }

  const timer = outside(() => setInterval(read, STALL_MS / 2).unref());
  const watchdog = watchLoop({ threshold: STALL_MS, onBlock, ongoing: 'requests' });
  return () => {
    clearInterval(timer);
    watchdog.stop();
  };
}
