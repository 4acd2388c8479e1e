/** Deno and Bun report a Node version too, so they are asked for first. */
export const RUNTIME: 'node' | 'deno' | 'bun' =
  'deno' in process.versions ? 'deno' : 'bun' in process.versions ? 'bun' : 'node';
