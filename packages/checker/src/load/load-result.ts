import type { LoadFnOutput } from 'node:module';
import type { Prepare } from './prepare';

const SCRIPT_FORMAT = /^(?:module|commonjs)/;

/** What a `load` hook returns in place of what the next one gave it. */
export function prepareLoadResult(result: LoadFnOutput, url: string, prepare: Prepare): LoadFnOutput {
  const { format, source } = result;
  if (!source || !SCRIPT_FORMAT.test(format ?? '')) return result;
  const code = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const prepared = prepare(code, url, 'module');
  return prepared === code ? result : { ...result, source: prepared };
}
