import { UsageError } from '../cli/subcommand';

/** Reads a flag that takes the names of keys. It may be repeated, and each may be a list with commas. */
export function parseKeyNames(flag: string, lists: readonly string[]): string[] {
  const names = lists.flatMap((list) => list.split(',').map((name) => name.trim())).filter(Boolean);
  if (lists.length > 0 && names.length === 0)
    throw new UsageError(
      `${flag} names no key.`,
      `Give the names that key() was given, as in: ${flag} tenant,user`,
    );
  return [...new Set(names)];
}
