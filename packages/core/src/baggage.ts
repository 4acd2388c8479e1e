import { unescape } from 'node:querystring';

/** One entry of a W3C `baggage` header. */
export interface Member {
  readonly name: string;
  readonly value: string;
  /** What follows the first ";", if anything. */
  readonly properties: string;
  /** As it was sent, so that it can be passed on unchanged. */
  readonly text: string;
}

const PRINTABLE = /^[\t -~]+$/;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const NOT_IN_VALUE = /[\t "\\]/;

function decode(text: string): string {
  // Unlike decodeURIComponent, unescape never throws: bad UTF-8 becomes U+FFFD, as the specification asks.
  return text.includes('%') ? unescape(text) : text;
}

/** Gives `undefined` if the text is not well formed. */
export function parseMember(text: string): Member | undefined {
  const equals = text.indexOf('=');
  if (equals === -1 || !PRINTABLE.test(text)) return undefined;
  const semicolon = text.indexOf(';', equals);
  const end = semicolon === -1 ? text.length : semicolon;
  const name = text.slice(0, equals).trim();
  const value = text.slice(equals + 1, end).trim();
  if (!TOKEN.test(name) || NOT_IN_VALUE.test(value)) return undefined;
  return { name: decode(name), value: decode(value), properties: text.slice(end + 1), text };
}

/** The text of each member, well formed or not. */
export function splitBaggage(header: string): string[] {
  return header
    .split(',')
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

/** The members that are well formed, in their order. */
export function parseBaggage(header: string): Member[] {
  return splitBaggage(header)
    .map(parseMember)
    .filter((member) => member !== undefined);
}

/**
 * A member's name and value, in a form that stays the same when another library parses and writes it again. Such a
 * library may encode a member that we refuse as malformed, or take its properties for a part of its value.
 */
export function normalizeMember(text: string): string {
  const equals = text.indexOf('=');
  const [value = ''] = decode(text.slice(equals + 1)).split(';', 1);
  return `${decode(text.slice(0, equals + 1)).replaceAll(/\s/g, '')}${value.trim()}`;
}

/** Whatever `name` and `value` hold, the result is one member. It throws on a lone surrogate. */
export function formatMember(name: string, value: string, properties: string): string {
  const token = encodeURIComponent(name).replaceAll('(', '%28').replaceAll(')', '%29');
  return `${token}=${encodeURIComponent(value)}${properties && ';'}${properties}`;
}
