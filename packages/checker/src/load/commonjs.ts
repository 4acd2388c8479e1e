import Module from 'node:module';
import { patch } from '@throughline/core/internal';
import type { Checker } from '../checker';
import type { Prepare } from './source';

interface Compiler {
  _compile(this: unknown, code: string, file: string, ...rest: unknown[]): unknown;
}

/** Every compiler that hooks `require` ends by calling `_compile`, so this sees the code that will run. */
export function hookCommonJs(prepare: Prepare, checker: Checker): void {
  patch(
    Module.prototype as unknown as Compiler,
    '_compile',
    (original) =>
      function compile(code, file, ...rest) {
        return checker.whileLoading(() => original.call(this, prepare(code, file), file, ...rest));
      },
  );
}
