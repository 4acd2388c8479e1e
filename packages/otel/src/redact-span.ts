import { guard } from '@throughline/core/internal';
import { LIBRARY } from './api';
import type { SdkSpan } from './sdk-span';

/** Takes a query, without its "?", and replaces each value that may not be shown. */
export type Redact = (query: string) => string;

/** The first two are from the conventions; the others are their older names. */
const URL_ATTRIBUTES = ['url.full', 'url.original', 'http.url', 'http.target'];

/** That of the bridge which is running, if one is. */
let activeRedact: Redact | undefined;

export function setActiveRedact(redact: Redact | undefined): void {
  activeRedact = redact;
}

/** What follows the "?" of a URL, if there is one. */
export function findQuery(url: string): string | undefined {
  const start = url.indexOf('?') + 1;
  return start === 0 ? undefined : url.slice(start);
}

/** Redacts the query on a span that other code made. Some copy a URL into the name or into attributes of their own. */
export function redactSpan(span: SdkSpan, redact: Redact): void {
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

/** While the bridge runs, redacts the query on a span that another library made. */
export const redactForeignSpan: (span: SdkSpan) => void = guard((span: SdkSpan) => {
  if (activeRedact !== undefined && span.instrumentationScope?.name !== LIBRARY && span.isRecording?.())
    redactSpan(span, activeRedact);
}, "The query on another library's span could not be redacted.");

/** While the bridge runs, redacts the query of each URL or path in a text. HTTP clients quote URLs in their errors. */
export function redactUrls(text: string): string {
  const redact = activeRedact;
  if (redact === undefined) return text;
  return text.replace(/[^\s"<>]+/g, (word) => {
    const query = findQuery(word);
    if (!query?.includes('=')) return word;
    const path = word.slice(0, -query.length);
    return path.includes('/') ? path + redact(query) : word;
  });
}
