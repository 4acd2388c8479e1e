// Webpack names a source `webpack://PACKAGE/PATH`. The path is from a folder that the map does not name.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { cached } from './cached';
import { readText, toPath } from './files';
import { isBundlerLoader } from './owner';

const SOURCE = /^webpack:\/\/[^/]*\/([^?]+)/;
const SCOPED_NAME = /"name":\s*"@[^/"]+\/([^"]+)"/;

function findAbove(folder: string, path: string): string | undefined {
  const manifest = readText(join(folder, 'package.json'));
  // Only packages are tried, since the output folder may hold a bundle with the name of its source.
  if (manifest !== undefined) {
    // In a URL, the second half of a name such as `@acme/shop` is part of the path.
    const name = SCOPED_NAME.exec(manifest)?.[1];
    const paths =
      name !== undefined && path.startsWith(`${name}/`) ? [path.slice(name.length), path] : [path];
    const found = paths.map((each) => join(folder, each)).find((file) => existsSync(file));
    if (found !== undefined) return found;
  }
  return dirname(folder) === folder ? undefined : findAbove(dirname(folder), path);
}

const findFrom = cached(100, (folder) => cached(10_000, (path) => findAbove(folder, unescape(path))));

/** The file that `url`, a source of the map at `base`, stands for, if it is webpack's and is on disk. */
export function findWebpackSource(url: string, base: URL): string | undefined {
  const path = SOURCE.exec(url)?.[1];
  return path === undefined || isBundlerLoader(url) ? undefined : findFrom(dirname(toPath(base.href)))(path);
}
