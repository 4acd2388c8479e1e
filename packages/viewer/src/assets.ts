import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PageAssets } from './html';

/** Reads the page's script and style, which the build puts beside this file. */
export function pageAssets(): PageAssets {
  const read = (name: string): string => readFileSync(join(__dirname, name), 'utf8');
  return { script: read('viewer.js'), style: read('viewer.css') };
}
