// The module hooks that `module.register()` runs in a thread of their own.
import type { InitializeHook, LoadHook } from 'node:module';
import type { HooksData } from './es-modules';
import { runPostponedPreloads } from './hooks-thread';
import { prepareLoadResult } from './load-result';
import { createPrepare, type Prepare } from './prepare';

let prepare: Prepare;
/** These hooks are registered again after each of the user's. Only the outermost call rewrites. */
const loading = new Set<string>();

export const initialize: InitializeHook<HooksData | undefined> = (data) => {
  if (data === undefined) runPostponedPreloads();
  else prepare = createPrepare((event) => data.port.postMessage(event), data.editsFolder);
};

export const load: LoadHook = async (url, context, nextLoad) => {
  if (loading.has(url)) return nextLoad(url, context);
  loading.add(url);
  try {
    return prepareLoadResult(await nextLoad(url, context), url, prepare);
  } finally {
    loading.delete(url);
  }
};
