import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** Compiles a program ahead of time, so that no TypeScript loader is part of what is measured. */
export function compile(name: string): string {
  const outfile = join(__dirname, 'dist', `${name}.js`);
  buildSync({
    entryPoints: [join(__dirname, `${name}.ts`)],
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
    // The stock instrumentations hook `require` alone.
    supported: { 'dynamic-import': false },
  });
  return outfile;
}
