// Every private name of a Node frame that the watchdog relies on. If one moves, blocks are still reported.
import { createRequire } from 'node:module';
import { reportMoved } from '@throughline/core/internal';
import { captureStack, classifyFile, type Site } from '@throughline/probe';

const TASK_QUEUES = 'node:internal/process/task_queues';
const REQUIRE_HELPERS = 'node:internal/modules/helpers';
/** What Node calls after a callback, still in its context. Any other function may be on the way into the next one. */
const CLEAN_UP: ReadonlySet<string> = new Set([
  'cleanImmediate',
  'destroyHooksExist',
  'emitDestroy',
  'emitDestroyScript',
  'promiseAfterHook',
  'removeStoresFromResource',
]);

export function isRuntime({ file }: Site): boolean {
  return classifyFile(file).kind === 'runtime';
}

export function isCleanUp({ name }: Site): boolean {
  return CLEAN_UP.has(name);
}

export function inTaskQueue(sites: readonly Site[]): boolean {
  return sites.some(({ file }) => file === TASK_QUEUES);
}

export function inRequire(sites: readonly Site[]): boolean {
  return sites.some(({ file }) => file === REQUIRE_HELPERS);
}

export function inAtomicsWait([top]: readonly Site[]): boolean {
  return top?.name === 'wait' && top.file === '';
}

/** `require.resolve()` lives beside `require()`, and reads its options before it looks for any file. */
function captureRequireStack(): Site[] {
  let sites: Site[] = [];
  try {
    createRequire(process.execPath).resolve('.', {
      get paths(): never {
        sites = captureStack(40);
        throw new Error('Only the stack was wanted.');
      },
    });
  } catch {
    // Thrown just above.
  }
  return sites;
}

function checkFrame(sites: Site[], has: (sites: Site[]) => boolean, name: string, loss: string): void {
  if (sites.length > 0 && !has(sites)) reportMoved(`Node's frame ${name}`, loss);
}

/** Says so if a name that can be tried out has moved. */
export function checkNodeFrames(): void {
  checkFrame(captureRequireStack(), inRequire, REQUIRE_HELPERS, 'loading modules may be reported as a block');
  process.nextTick(() =>
    checkFrame(captureStack(40), inTaskQueue, TASK_QUEUES, 'a chain of ticks may be reported as other code'),
  );
}
