import Module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread, MessageChannel, parentPort, receiveMessageOnPort } from 'node:worker_threads';
import type { Checker } from '../checker';
import { prepareModule } from './loaded-module';
import type { Loaded, Prepare } from './source';

/** Node runs preloads in the thread of the module hooks too. */
export const IS_HOOKS_THREAD: boolean = !isMainThread && parentPort === null;

/** Rewrites what `import` loads, for the rest of the process. The function that it returns brings `tell` up to date. */
export function hookModules(prepare: Prepare, tell: (loaded: Loaded) => void, checker: Checker): () => void {
  if (Module.registerHooks !== undefined) {
    Module.registerHooks({
      load(url, context, nextLoad) {
        // A compiler that hooks `require` has yet to see the file, and may check its types.
        if ([...context.conditions].includes('require')) return nextLoad(url, context);
        return checker.whileLoading(() => prepareModule(nextLoad(url, context), url, prepare));
      },
    });
    return () => {};
  }
  const { port1, port2 } = new MessageChannel();
  Module.register(pathToFileURL(join(__dirname, 'check-hooks.js')), { data: port2, transferList: [port2] });
  return () => {
    for (let received; (received = receiveMessageOnPort(port1));) tell(received.message);
  };
}
