import { syncBuiltinESMExports } from 'node:module';
import vm from 'node:vm';
import { now } from '../clock';
import { replace } from '../replace';
import { noteLoad } from '../watch/effort';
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
    const from = now();
    const known = last.get(file);
    const prepared = known?.code === code ? known.prepared : prepare(code, file);
    if (prepared !== code) last.set(file, { code, prepared });
    noteLoad(from);
    return args.with(0, prepared);
  }

  const compilers = vm as unknown as Record<string, Function>;
  for (const [name, at] of Object.entries(OPTIONS_AT).filter(([name]) => name in vm)) {
    replace(
      compilers,
      name,
      (original) =>
        new Proxy(original, {
          apply: (target, self, args) => Reflect.apply(target, self, prepareArguments(args, at)),
          construct: (target, args, made) => Reflect.construct(target, prepareArguments(args, at), made),
        }),
    );
  }
  replace(vm, 'createContext', (original) => (...args) => {
    const context = original(...args);
    onRealm(context);
    return context;
  });
  syncBuiltinESMExports();
}
