import { printable } from '@throughline/core/internal';

// Printable ASCII, less the quote and the backslash. Most values are of this kind, and a test costs less than a replace.
const NEEDS_CARE = /[^ !#-[\]-~]/;

/** `text` with no line break or terminal escape. */
export function escaped(text: string): string {
  return NEEDS_CARE.test(text) ? printable(text) : text;
}

/** `text` as it stands between the quotes of a JSON string. JSON alone leaves some line breaks and escapes in. */
export function escapedForJson(text: string): string {
  return NEEDS_CARE.test(text) ? printable(JSON.stringify(text).slice(1, -1)) : text;
}
