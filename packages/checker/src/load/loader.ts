import { syncBuiltinESMExports } from 'node:module';
import type { Checker } from '../checker';
import type { Changes } from '../rewrite/changes';
import { publishHook } from '../rewrite/header';
import { hookCommonJs } from './commonjs';
import { correctInspectorCoverage } from './coverage/inspector';
import { scriptKey } from './coverage/offsets';
import { hasWorkingSyncHooks, hookImportsInThread, hookImportsOffThread } from './es-modules';
import { createPrepare, type Loaded, type LoadEvent, type Prepare } from './prepare';
import { hookVm } from './vm';

/**
 * Rewrites the user's files from now on, however they are loaded. `owner` can then be found from any realm.
 * Returns the function that lists the files so far.
 */
export function installLoader(
  { openFile, addRealm, whileLoading }: Checker,
  owner: object,
  editsFolder: string | undefined,
): () => readonly Loaded[] {
  const files: Loaded[] = [];
  const changesByScript = new Map<string, Changes | undefined>();
  function onLoad({ name, changes, ...file }: LoadEvent): void {
    files.push(file);
    changesByScript.set(scriptKey(name), changes);
  }

  const prepare = createPrepare(onLoad, editsFolder);
  const prepareWhileLoading: Prepare = (...args) => whileLoading(() => prepare(...args));

  let readHooksThread: (() => void) | undefined;
  if (hasWorkingSyncHooks(process.versions.node)) hookImportsInThread(prepare, whileLoading);
  else readHooksThread = hookImportsOffThread(prepareWhileLoading, onLoad, editsFolder);
  hookCommonJs(prepare, whileLoading);
  publishHook(Boolean.prototype, openFile, owner);
  hookVm(prepareWhileLoading, (global, booleanPrototype) => {
    addRealm(global);
    publishHook(booleanPrototype, openFile, owner);
  });
  correctInspectorCoverage((url) => {
    readHooksThread?.();
    return changesByScript.get(scriptKey(url));
  });
  syncBuiltinESMExports();

  return () => {
    readHooksThread?.();
    return files;
  };
}
