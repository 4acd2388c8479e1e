import type { Trace } from '@throughline/tracer/model';
import { UsageError } from '../cli/subcommand';

function compilePattern(typed: string): RegExp {
  // People paste whole URLs.
  const text = typed
    .trim()
    .replace(/\w+:\/\/[^/\s]*|[?#].*/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\w)\/$/, '');
  if (typed.trim() === '') {
    throw new UsageError(
      '--only has an empty pattern.',
      'Give a route or a path, as in: --only "GET /orders/:id"',
    );
  }
  const source = text.replace(/[\\^$.+()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*');
  // /orders/1 should not choose /orders/12.
  const end = text.endsWith('/') ? '$' : text.includes('/') ? '(?![\\w-])' : '';
  return new RegExp(source + end, 'i');
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** A pattern is a request's id, or a part of `METHOD /route` or `METHOD /path`, in which `*` stands for anything. */
export function createMatcher(
  patterns: readonly string[],
): (trace: Pick<Trace, 'id' | 'name' | 'path'>) => boolean {
  const expressions = patterns.map(compilePattern);
  return ({ id, name, path }) => {
    const [method] = name.split(' ');
    const texts = path === undefined ? [name] : [name, `${method} ${path}`, `${method} ${decoded(path)}`];
    return (
      patterns.length === 0 ||
      patterns.some((pattern) => pattern.trim() === id) ||
      expressions.some((expression) => texts.some((text) => expression.test(text)))
    );
  };
}
