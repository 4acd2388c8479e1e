// Turns the source of one package into the files that it ships.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { filesUnder, readManifest, root } from './workspace';

export type Output = [file: string, text: string];

/** Gives the specifier by which the output imports another of our packages. */
export type Locate = (specifier: string) => string;

const NODE: BuildOptions = { platform: 'node', target: 'node20.19' };
const RUNS_INSIDE_TESTS = ['checker', 'loop', 'probe', 'rules'];
// esbuild exports through getters, which V8 does not inline: each call into another package would pay for one.
const PLAIN_EXPORTS =
  'module.exports = Object.defineProperty({ ...module.exports }, "__esModule", { value: true });';

/**
 * An application's ESM bundle has no `require` for built-in modules. This is no plugin, because esbuild would put a
 * getter in front of each member of a module that a plugin supplies.
 */
function withBuiltinsFromProcess([file, text]: Output): Output {
  return [file, text.replaceAll(/\brequire\(("node:[\w/]+")\)/g, 'process.getBuiltinModule($1)')];
}

function siblingsAt(locate: Locate): Plugin {
  return {
    name: 'siblings',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^@throughline\// }, ({ path }) => ({
        path: locate(path),
        external: true,
      })),
  };
}

/** A library that is bundled in has its licence in the same file. */
function licences({ inputs }: Metafile['outputs'][string]): string {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return Array.from(new Set(folders), (folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name))!;
    return `/*! ${basename(folder)}\n\n${readFileSync(join(root, folder, file), 'utf8')}*/\n`;
  }).join('');
}

async function bundle(files: string[], options: BuildOptions): Promise<Output[]> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: files.map((file) => ({ in: file, out: basename(file).split('.')[0]! })),
    absWorkingDir: root,
    outdir: 'dist',
    bundle: true,
    metafile: true,
    write: false,
  });
  return outputFiles.map(({ path, text }) => [
    basename(path),
    text + licences(metafile.outputs[`dist/${basename(path)}`]!),
  ]);
}

/**
 * Builds each subpath of the package's `exports`, and each `*.entry.ts`, `*.worker.ts` and `*.browser.tsx`.
 * A library that is only a development dependency is bundled in.
 */
export async function bundlePackage(name: string, locate: Locate): Promise<Output[]> {
  const source = join(root, 'packages', name, 'src');
  const { exports = {}, dependencies, peerDependencies } = readManifest(`packages/${name}`);
  const endingIn = (suffix: string): string[] =>
    filesUnder(source)
      .filter((file) => file.endsWith(suffix))
      .map((file) => join(source, file));
  const subpaths = Object.keys(exports).map((path) => join(source, `${path === '.' ? 'index' : path}.ts`));

  // An application's bundle has no file to start a worker from, so `a.worker.ts` becomes the string A_WORKER_SOURCE.
  const workers = (await bundle(endingIn('.worker.ts'), NODE)).map(([file, text]) => [
    `${basename(file, '.js').toUpperCase()}_WORKER_SOURCE`,
    JSON.stringify(text),
  ]);
  const forNode = await bundle([...subpaths, ...endingIn('.entry.ts')], {
    ...NODE,
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    plugins: [siblingsAt(locate)],
    footer: { js: PLAIN_EXPORTS },
    inject: RUNS_INSIDE_TESTS.includes(name) ? [join(root, 'scripts/captured-globals.ts')] : [],
    define: Object.fromEntries(workers),
  });
  const pages = await bundle(endingIn('.browser.tsx'), { platform: 'browser', format: 'iife', minify: true });
  return [...forNode.map(withBuiltinsFromProcess), ...pages];
}
