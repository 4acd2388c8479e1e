import { syncBuiltinESMExports } from 'node:module';
import vm from 'node:vm';
import { patch } from '@throughline/core/internal';
import type { Prepare } from './source';

/** The functions and classes of `vm` that take code first, and where their options are. */
const OPTIONS_AT = {
  compileFunction: 2,
  runInThisContext: 1,
  runInContext: 2,
  Script: 1,
  SourceTextModule: 1,
};

type Options = string | { readonly filename?: string; readonly identifier?: string } | undefined;

/** Test runners compile files themselves, after the user's own transform, and run them through `vm`. */
export function hookSandboxes(prepare: Prepare, onRealm: (global: object) => void): void {
  // Jest runs a module anew for each test file.
  const last = new Map<string, { code: string; prepared: string }>();

  function prepareArguments(args: unknown[], optionsAt: number): unknown[] {
    const [code] = args;
    const options = args[optionsAt] as Options;
    const file = typeof options === 'string' ? options : (options?.filename ?? options?.identifier);
    if (typeof code !== 'string' || typeof file !== 'string') return args;
    const known = last.get(file);
    const prepared = known?.code === code ? known.prepared : prepare(code, file);
    if (prepared !== code) last.set(file, { code, prepared });
    return args.with(0, prepared);
  }

  const compilers = vm as unknown as Record<string, Function>;
  for (const [name, at] of Object.entries(OPTIONS_AT).filter(([name]) => name in vm)) {
    compilers[name] = new Proxy(compilers[name]!, {
      apply: (target, self, args) => Reflect.apply(target, self, prepareArguments(args, at)),
      construct: (target, args, made) => Reflect.construct(target, prepareArguments(args, at), made),
    });
  }
  patch(vm, 'createContext', (original) => (...args) => {
    const context = original(...args);
    onRealm(context);
    return context;
  });
  syncBuiltinESMExports();
}
