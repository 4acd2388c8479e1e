import vm from 'node:vm';
import { patch } from '@throughline/core/internal';
import type { CodeKind, Prepare } from './prepare';

/** The functions and classes of `vm` that take code first: the index of their options, and how they read the code. */
const COMPILERS: Readonly<Record<string, readonly [optionsAt: number, kind: CodeKind]>> = {
  compileFunction: [2, 'function'],
  runInThisContext: [1, 'script'],
  runInContext: [2, 'script'],
  Script: [1, 'script'],
  SourceTextModule: [1, 'module'],
};

type Options = string | { readonly filename?: string; readonly identifier?: string } | undefined;

/** Test runners compile files themselves, after the user's own transform, and run them through `vm`. */
export function hookVm(prepare: Prepare, onRealm: (global: object, booleanPrototype: object) => void): void {
  const { runInContext } = vm;
  // Jest compiles a module again for each test file.
  const newest = new Map<string, { code: string; kind: CodeKind; prepared: string }>();

  function prepareArguments(args: unknown[], optionsAt: number, kind: CodeKind): unknown[] {
    const [code] = args;
    const options = args[optionsAt] as Options;
    const name = typeof options === 'string' ? options : (options?.filename ?? options?.identifier);
    if (typeof code !== 'string' || typeof name !== 'string') return args;
    const known = newest.get(name);
    const prepared = known?.code === code && known.kind === kind ? known.prepared : prepare(code, name, kind);
    if (prepared !== code) newest.set(name, { code, kind, prepared });
    return args.with(0, prepared);
  }

  // Proxies, since two of them are classes.
  const compilers = vm as unknown as Record<string, Function | undefined>;
  for (const [name, how] of Object.entries(COMPILERS)) {
    if (compilers[name] === undefined) continue;
    compilers[name] = new Proxy(compilers[name], {
      apply: (target, self, args) => Reflect.apply(target, self, prepareArguments(args, ...how)),
      construct: (target, args, made) => Reflect.construct(target, prepareArguments(args, ...how), made),
    });
  }
  patch(vm, 'createContext', (original) => (...args) => {
    const context = original(...args);
    onRealm(context, runInContext('true.constructor.prototype', context));
    return context;
  });
}
