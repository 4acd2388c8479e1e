// The module hooks for Node 20, which runs them in a thread of their own.
import type { InitializeHook, LoadHook } from 'node:module';
import type { MessagePort } from 'node:worker_threads';
import { prepareModule } from './loaded-module';
import { createPrepare, type Prepare } from './source';

let prepare: Prepare;

export const initialize: InitializeHook<MessagePort> = (port) => {
  prepare = createPrepare((loaded) => port.postMessage(loaded));
};

export const load: LoadHook = async (url, context, nextLoad) =>
  prepareModule(await nextLoad(url, context), url, prepare);
