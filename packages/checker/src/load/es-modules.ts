// Rewrites what `import` loads. Node calls the newest hook first, so ours is registered again after each of the user's:
// it has to see the code that a compiler such as tsx puts out, not what goes in.
import fs from 'node:fs';
import Module, { type LoadHookSync } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { patch } from '@throughline/core/internal';
import { captureStack } from '@throughline/probe';
import { startHooksThread } from './hooks-thread';
import { prepareLoadResult } from './load-result';
import type { LoadEvent, Prepare } from './prepare';

export interface HooksData {
  readonly port: MessagePort;
  readonly editsFolder: string | undefined;
}

/** For each major with a faulty `registerHooks`, the first release in which imported CommonJS has its whole `require`. */
const SYNC_HOOKS_FIXED_IN: Readonly<Record<string, string>> = { 22: '22.22.3', 24: '24.11.1', 25: '25.2.1' };

export function hasWorkingSyncHooks(version: string): boolean {
  const first = SYNC_HOOKS_FIXED_IN[parseInt(version)] ?? '26.0.0';
  return version.localeCompare(first, 'en', { numeric: true }) >= 0;
}

export function hookImportsInThread(
  prepare: Prepare,
  whileLoading: <Result>(load: () => Result) => Result,
): void {
  const load: LoadHookSync = (url, context, nextLoad) =>
    // A compiler that hooks `require` has yet to see the file, and may check its types.
    [...context.conditions].includes('require')
      ? nextLoad(url, context)
      : whileLoading(() => prepareLoadResult(nextLoad(url, context), url, prepare));
  let ours = Module.registerHooks({ load });
  patch(Module, 'registerHooks', (register) => (hooks) => {
    const theirs = register(hooks);
    ours.deregister();
    ours = register({ load });
    return theirs;
  });
}

/** The hooks' thread never sees what an ES module imports if `require()` loaded it. Node reads those files itself. */
function hookImportsUnderRequire(prepare: Prepare): void {
  const isNodeLoading = (): boolean =>
    captureStack(4).some(({ file }) => file === 'node:internal/modules/esm/load');
  patch(
    fs,
    'readFileSync',
    (read) =>
      ((...args: Parameters<typeof read>) => {
        const [url] = args;
        const content = read(...args);
        if (!(url instanceof URL) || args.length > 1 || !isNodeLoading()) return content;
        const code = content.toString();
        const prepared = prepare(code, url.href, 'module');
        return prepared === code ? content : Buffer.from(prepared);
      }) as typeof read,
  );
}

/** Returns the function that passes to `onLoad` what the hooks' thread has loaded since its last call. */
export function hookImportsOffThread(
  prepare: Prepare,
  onLoad: (event: LoadEvent) => void,
  editsFolder: string | undefined,
): () => void {
  hookImportsUnderRequire(prepare);
  const hooks = pathToFileURL(join(__dirname, 'check-hooks.js'));
  const { port1, port2 } = new MessageChannel();
  startHooksThread(() =>
    Module.register<HooksData>(hooks, { data: { port: port2, editsFolder }, transferList: [port2] }),
  );
  patch(Module, 'register', (register) => (...args: unknown[]) => {
    // The first call lets the user's preloads run in that thread, as they would have by now.
    register(hooks);
    Reflect.apply(register, Module, args);
    register(hooks);
  });
  return () => {
    for (let received; (received = receiveMessageOnPort(port1));) onLoad(received.message);
  };
}
