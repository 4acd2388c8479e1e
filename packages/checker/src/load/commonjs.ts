import Module from 'node:module';
import { now } from '../clock';
import { replace } from '../replace';
import { noteLoad } from '../watch/effort';
import { counts } from '../watch/life';
import type { Prepare } from './source';

interface Compiler {
  _compile(this: unknown, code: string, file: string, ...rest: unknown[]): unknown;
}

/** Every compiler that hooks `require` ends by calling `_compile`, so this sees the code that will run. */
export function hookCommonJs(prepare: Prepare): void {
  replace(
    Module.prototype as unknown as Compiler,
    '_compile',
    (original) =>
      function compile(code, file, ...rest) {
        const from = now();
        const { started } = counts;
        try {
          return original.call(this, prepare(code, file), file, ...rest);
        } finally {
          // A script that does its work at the top level is not merely loading.
          if (counts.started === started) noteLoad(from);
        }
      },
  );
}
