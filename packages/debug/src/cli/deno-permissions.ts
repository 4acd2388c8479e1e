interface DenoGlobal {
  readonly permissions: { querySync(permission: { name: string }): { state: string } };
}

/** On Deno a preload has only the script's own permissions, and using one that it lacks would prompt or throw. */
export function mayPreload(tool: string): boolean {
  const { Deno } = globalThis as { Deno?: DenoGlobal };
  const missing = ['env', 'read', 'write'].filter(
    (name) => Deno !== undefined && Deno.permissions.querySync({ name }).state !== 'granted',
  );
  const flags = missing.map((name) => `--allow-${name}`).join(' ');
  if (flags !== '') console.error(`throughline: to ${tool} this program, give Deno these flags: ${flags}`);
  return flags === '';
}
