import type * as Babel from '@babel/parser';
import type { Program } from '@babel/types';

const OPTIONS: Babel.ParserOptions = {
  sourceType: 'unambiguous',
  allowReturnOutsideFunction: true,
  allowNewTargetOutsideFunction: true,
  allowUndeclaredExports: true,
  attachComment: false,
  // Text goes outside the parentheses of `() => ({})`.
  createParenthesizedExpressions: true,
};
const ALWAYS: Babel.ParserPlugin[] = [
  'decorators',
  'decoratorAutoAccessors',
  'deprecatedImportAssert',
  'sourcePhaseImports',
];

/** Loaded on first use, since most processes of a command never load a file of the user's. */
let parser: typeof Babel | undefined;

function chooseDialect(path: string): Babel.ParserPlugin[] {
  if (/\.[cm]?ts$/i.test(path)) return ['typescript'];
  return /\.tsx$/i.test(path) ? ['typescript', 'jsx'] : ['jsx'];
}

/** A loader may hand over a TypeScript file before or after it compiles it, and the two read `a < b > (c)` differently. */
export function parseProgram(code: string, path: string, compiled: boolean): Program {
  const { parse } = (parser ??= require('@babel/parser') as typeof Babel);
  const dialect = compiled ? [] : chooseDialect(path);
  // TypeScript has two kinds of decorator. The parser knows one at a time, but can read past the other.
  const errorRecovery = dialect.includes('typescript');
  return parse(code, { ...OPTIONS, errorRecovery, plugins: [...ALWAYS, ...dialect] }).program;
}
