// Builds each package into its own dist/, and all of them into the root dist/ that `throughline` ships.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';
import { filesUnder, root } from './workspace';

const declarations = join(root, '.cache/types');
const NODE_ENTRY = /^(index|internal)\.ts$|\.entry\.ts$/;
const BROWSER_ENTRY = /\.browser\.tsx?$/;
// esbuild exports through getters, which V8 does not inline: each call into another package would pay for one.
const PLAIN_EXPORTS =
  'module.exports = Object.defineProperty({ ...module.exports }, "__esModule", { value: true });';
const WORKER_ENTRY = /\.worker\.ts$/;

function bundle(source: string, entry: RegExp, options: BuildOptions): Array<[file: string, text: string]> {
  const entryPoints = filesUnder(source)
    .filter((file) => entry.test(file))
    .map((file) => ({ in: join(source, file), out: basename(file).replace(/\..*/, '') }));
  const { outputFiles } = buildSync({ ...options, entryPoints, bundle: true, outdir: 'dist', write: false });
  return outputFiles.map(({ path, text }) => [basename(path), text]);
}

/** An application's bundle has no file to start a worker from, so `a.worker.ts` becomes the string `A_WORKER_SOURCE`. */
function workerSources(source: string): Record<string, string> {
  return Object.fromEntries(
    bundle(source, WORKER_ENTRY, { platform: 'node', target: 'node20.19' }).map(([file, text]) => [
      `${basename(file, '.js').toUpperCase()}_WORKER_SOURCE`,
      JSON.stringify(text),
    ]),
  );
}

/** A page has its libraries bundled in, and is copied about, so their licences go inside its script. */
function bundlePages(source: string): Array<[file: string, text: string]> {
  const options: BuildOptions = { platform: 'browser', format: 'iife' };
  // Unminified, esbuild names each module's path in a comment.
  const paths = bundle(source, BROWSER_ENTRY, options).flatMap(([, text]) =>
    Array.from(text.matchAll(/^ *\/\/ (.*node_modules\/(?:@[^/]+\/)?[^/]+)\//gm), ([, folder]) => folder!),
  );
  const notices = [...new Set(paths)].map(
    (folder) => `/*! ${basename(folder)}\n\n${readFileSync(join(folder, 'LICENSE'), 'utf8')}*/`,
  );
  return bundle(source, BROWSER_ENTRY, { ...options, minify: true, banner: { js: notices.join('\n') } });
}

function compile(name: string): Array<[file: string, text: string]> {
  const source = join(root, 'packages', name, 'src');
  const types = join(declarations, name, 'src');
  const forNode = bundle(source, NODE_ENTRY, {
    platform: 'node',
    target: 'node20.19',
    packages: 'external',
    external: ['@throughline/*'],
    footer: { js: PLAIN_EXPORTS },
    define: workerSources(source),
  });
  return [
    // An application's ESM bundle has no `require` for built-in modules.
    ...forNode.map(([file, text]): [string, string] => [
      file,
      text.replaceAll(/\brequire\(("node:[\w/]+")\)/g, 'process.getBuiltinModule($1)'),
    ]),
    ...bundlePages(source),
    ...(existsSync(types) ? filesUnder(types) : []).map((file): [string, string] => [
      file,
      readFileSync(join(types, file), 'utf8'),
    ]),
  ];
}

/** In the root package, the other packages are folders beside this one. */
function withRelativeImports(file: string, text: string): string {
  return text.replaceAll(
    /(?<=(?:from |import\(|require\(|require\.resolve\()["'])@throughline\/(\w+)(?:\/(\w+))?/g,
    (_, name: string, entry: string = 'index') =>
      `./${posix.relative(posix.dirname(file), `${name}/${entry}.js`)}`,
  );
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

const names = readdirSync(join(root, 'packages'));
const outputs = [
  declarations,
  join(root, 'dist'),
  ...names.map((name) => join(root, 'packages', name, 'dist')),
];
for (const folder of outputs) rmSync(folder, { recursive: true, force: true });

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  cwd: root,
  stdio: 'inherit',
});
for (const name of names) {
  for (const [file, text] of compile(name)) {
    write(join(root, 'packages', name, 'dist', file), text);
    write(join(root, 'dist', name, file), withRelativeImports(`${name}/${file}`, text));
  }
}
