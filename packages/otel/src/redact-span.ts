import type { Conventions } from './conventions';
import type { SdkSpan } from './sdk-span';

/** The first two are from the conventions; the others are their older names. */
const URL_ATTRIBUTES = ['url.full', 'url.original', 'http.url', 'http.target'];

/** What follows the "?" of a URL, if there is one. */
export function findQuery(url: string): string | undefined {
  const start = url.indexOf('?') + 1;
  return start === 0 ? undefined : url.slice(start);
}

/** Redacts the query on a span that other code made. Some copy a URL into the name or into attributes of their own. */
export function redactSpan(span: SdkSpan, redact: Conventions['redact']): void {
  const { attributes } = span;
  if (attributes === undefined) return;
  for (const name of URL_ATTRIBUTES) {
    const url = attributes[name];
    const query = typeof url === 'string' ? findQuery(url) : undefined;
    if (query) replaceText(span, `?${query}`, `?${redact(query)}`);
  }
  for (const name of ['url.query', 'http.query']) {
    const query = attributes[name];
    if (typeof query === 'string') span.setAttribute(name, query.replace(/(?!^\?).+/s, redact));
  }
}

function replaceText(span: SdkSpan, from: string, to: string): void {
  if (from === to) return;
  const replace = (text: string): string => text.split(from).join(to);
  if (span.name?.includes(from)) span.updateName(replace(span.name));
  for (const [name, value] of Object.entries(span.attributes!))
    if (typeof value === 'string' && value.includes(from)) span.setAttribute(name, replace(value));
}
