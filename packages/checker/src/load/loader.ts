import { syncBuiltinESMExports } from 'node:module';
import type { Checker } from '../checker';
import { publishHook } from '../rewrite/header';
import { hookCommonJs } from './commonjs';
import { correctInspectorCoverage } from './coverage/inspector';
import { scriptKey, type AddedText } from './coverage/offsets';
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
  const addedByScript = new Map<string, AddedText>();
  function onLoad({ name, added, ...file }: LoadEvent): void {
    files.push(file);
    addedByScript.set(scriptKey(name), added);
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
    return addedByScript.get(scriptKey(url));
  });
  syncBuiltinESMExports();

  return () => {
    readHooksThread?.();
    return files;
  };
}
