export const NO_HOOKS_IN_BUN =
  'Bun has no usable async hooks, so the tracer records nothing there. Contexts and logs work. For a tree, run the program on Node or Deno.';

interface DenoGlobal {
  readonly permissions: { querySync(permission: { name: string }): { state: string } };
}

/** A preload has only the script's own permissions, and using one that it lacks would prompt or throw. */
export function missingDenoPermissions(): string[] {
  const { Deno } = globalThis as { Deno?: DenoGlobal };
  if (Deno === undefined) return [];
  return ['env', 'read', 'write'].filter((name) => Deno.permissions.querySync({ name }).state !== 'granted');
}
