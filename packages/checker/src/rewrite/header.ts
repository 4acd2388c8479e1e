// How a rewritten file reaches the checker. A program can shadow or delete any global, and test runners report new
// ones. So the hook is a hidden property of Boolean.prototype, which the literal `true` reaches with no name at all.
import type { OpenFile } from './protocol';

const HOOK_NAME = '$throughlineCheck1';
const HOOK = `true.${HOOK_NAME}`;

/** Where a file's top-level variables go: into a scope of its own (a module), or onto the global object (a `vm` script). */
export type TopLevel = 'local' | 'global';

export interface Header {
  /** The file's first statement. */
  readonly text: string;
  /** The expression that gives the file's own call afterwards. */
  readonly fileCall: string;
}

/** With no hook, as in a realm that we never saw, the file's call is undefined and its functions report nothing. */
export function buildHeader(variable: string, table: Parameters<OpenFile>, topLevel: TopLevel): Header {
  const open = `${HOOK}?.(${JSON.stringify(table).slice(1, -1)})`;
  if (topLevel === 'local') return { text: `var ${variable}=${open};`, fileCall: variable };
  // A declaration, so that the script's completion value stays as it was.
  const text = `{let ${variable}=${HOOK}&&(${HOOK}.${variable}=${open})}`;
  return { text, fileCall: `${HOOK}?.${variable}` };
}

export function hasHeader(code: string): boolean {
  return code.includes(`${HOOK}?.(`);
}

/** Gives one realm its hook. `owner` is what `findHookOwner()` returns there. */
export function publishHook(booleanPrototype: object, openFile: OpenFile, owner?: object): void {
  if (HOOK_NAME in booleanPrototype) return;
  // A new function for each realm, because that realm's scripts keep their calls on it.
  const hook = Object.assign((...table: Parameters<OpenFile>) => openFile(...table), { owner });
  Reflect.defineProperty(booleanPrototype, HOOK_NAME, { value: hook, configurable: true });
}

export function findHookOwner(): object | undefined {
  return (true as unknown as Record<string, { owner?: object } | undefined>)[HOOK_NAME]?.owner;
}
