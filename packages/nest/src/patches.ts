// Patches of Nest's classes. Several applications in one process, as in tests, share each one.
import { getSlot, patch, reportMoved } from '@throughline/core/internal';

// oxlint-disable-next-line typescript/no-explicit-any -- each wrapper states the arguments that it reads
export type Method = (this: any, ...args: any[]) => unknown;
export type Undo = () => void;

interface SharedPatch {
  users: number;
  readonly undo: Undo;
}

const patches = getSlot('nest-patches', 1, () => new WeakMap<object, Map<string, SharedPatch>>());

/** Patches a method, unless another application has. The patch goes when the last of them undoes it. */
export function patchShared(owner: object, name: string, wrap: (original: Method) => Method): Undo {
  const byName = patches.get(owner) ?? new Map<string, SharedPatch>();
  const shared = byName.get(name) ?? { users: 0, undo: patch(owner as Record<string, Method>, name, wrap) };
  patches.set(owner, byName.set(name, shared));
  shared.users++;
  return () => {
    if (--shared.users > 0) return;
    byName.delete(name);
    shared.undo();
  };
}

/** As `patchShared`, for a method that Nest may rename. If it has, this says what is lost and returns no undo. */
export function patchPrivate(
  owner: object | undefined,
  api: `${string}.${string}`,
  loss: string,
  wrap: (original: Method) => Method,
): Undo[] {
  const name = api.slice(api.indexOf('.') + 1);
  if (owner && typeof Reflect.get(owner, name) === 'function') return [patchShared(owner, name, wrap)];
  reportMoved(`Nest's ${api}`, loss);
  return [];
}
