import { cached } from './cached';
import { readText, toPath } from './files';

/** Whose code a file is. `runtime` is Node's or Deno's own, and whatever has no file. */
export type CodeOwner =
  | { readonly kind: 'user' | 'runtime' | 'throughline' }
  | { readonly kind: 'library'; readonly package: string };

const RUNTIME_FILE = /^(?:$|node:|ext:|wasm:|native$)/;
const BUNDLER_LOADER = /^(?:turbopack:\/+\[turbopack\]|webpack:\/\/[^/]*\/webpack\/)/;
const INSTALLED = /^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/s;
const OUR_NAME = /^(?:throughline$|@throughline\/)/;
const CHECKOUT = /^(.*)\/(?:packages\/\w+\/(?:src|dist)|dist\/\w+)\/(.*)/s;
const TEST = /\.test\.tsx?$|(?:^|\/)fixtures\//;

const isOurRoot = cached(100, (folder) =>
  /^\{\s*"name":\s*"throughline"/.test(readText(`${folder}/package.json`) ?? ''),
);

/** Node follows symbolic links, so a linked checkout has no `node_modules` in its paths. */
function isInOurCheckout(path: string): boolean {
  const [, root, rest = ''] = CHECKOUT.exec(path) ?? [];
  return root !== undefined && !TEST.test(rest) && isOurRoot(root);
}

/** Whether a source map gives this name to a bundler's own module loader. */
export function isBundlerLoader(file: string): boolean {
  return BUNDLER_LOADER.test(file);
}

/** Says whose code a file is. Takes a path, a `file:` URL or a `node:` name. */
export const classifyFile: (file: string) => CodeOwner = cached(10_000, (file): CodeOwner => {
  if (RUNTIME_FILE.test(file) || isBundlerLoader(file)) return { kind: 'runtime' };
  const path = toPath(file).replaceAll('\\', '/');
  const name = INSTALLED.exec(path)?.[1];
  if (name === undefined) return { kind: isInOurCheckout(path) ? 'throughline' : 'user' };
  return OUR_NAME.test(name) ? { kind: 'throughline' } : { kind: 'library', package: name };
});

export function isUserFile(file: string): boolean {
  return classifyFile(file).kind === 'user';
}
