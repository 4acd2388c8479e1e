import type { LoadFnOutput } from 'node:module';
import type { Prepare } from './source';

const SCRIPT_FORMAT = /^(?:module|commonjs)/;

/** What a `load` hook returns in place of what the next one gave it. */
export function prepareModule(loaded: LoadFnOutput, url: string, prepare: Prepare): LoadFnOutput {
  const { format, source } = loaded;
  if (!source || !SCRIPT_FORMAT.test(format ?? '')) return loaded;
  const code = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const prepared = prepare(code, url);
  return prepared === code ? loaded : { ...loaded, source: prepared };
}
