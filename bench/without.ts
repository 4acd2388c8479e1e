import Module from 'node:module';
import { normalize } from 'node:path';

type Compile = (this: Module, code: string, file: string, ...rest: unknown[]) => unknown;

/** Takes statements out of a built file as it loads, to show what they cost. No option can do that. */
export function removeFrom(built: string, ...statements: RegExp[]): void {
  const prototype = Module.prototype as Module & { _compile: Compile };
  const compile = prototype._compile;
  prototype._compile = function (code, file, ...rest) {
    for (const statement of file.endsWith(normalize(built)) ? statements : []) {
      if (!statement.test(code)) throw new Error(`${file} no longer has ${statement}.`);
      code = code.replace(statement, '');
    }
    return compile.call(this, code, file, ...rest);
  };
}
