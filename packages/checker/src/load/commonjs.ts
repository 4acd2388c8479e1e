import Module from 'node:module';
import { patch } from '@throughline/core/internal';
import type { Prepare } from './prepare';

interface Compiler {
  _compile(this: unknown, code: string, file: string, format?: string, ...rest: unknown[]): unknown;
}

/** Every compiler that hooks `require` ends by calling `_compile`, so this sees the code that will run. */
export function hookCommonJs(prepare: Prepare, whileLoading: (load: () => unknown) => unknown): void {
  patch(
    Module.prototype as unknown as Compiler,
    '_compile',
    (original) =>
      function compile(code, file, ...rest) {
        const kind = rest[0] === 'module' ? 'module' : 'function';
        return whileLoading(() => original.call(this, prepare(code, file, kind), file, ...rest));
      },
  );
}
