import { printable } from '@throughline/core/internal';

// Printable ASCII, less the quote and the backslash. Most values are of this kind, and a test costs less than a replace.
const MAY_NEED_ESCAPING = /[^ !#-[\]-~]/;

/** Whether `text` can stand as it is in a line, or between the quotes of a JSON string. */
export function isPlainText(text: string): boolean {
  return !MAY_NEED_ESCAPING.test(text);
}

/** `text` with no line break or terminal escape. */
export function escapeText(text: string): string {
  return MAY_NEED_ESCAPING.test(text) ? printable(text) : text;
}

/** `text` as it stands between the quotes of a JSON string. JSON alone leaves some line breaks and escapes in. */
export function escapeJsonText(text: string): string {
  return MAY_NEED_ESCAPING.test(text) ? printable(JSON.stringify(text).slice(1, -1)) : text;
}

/** For text that a JSON logger will print: JSON escapes the control characters of ASCII, and no others. */
export function escapeAboveAscii(text: string): string {
  return text.replace(/[^\0-~]+/g, escapeText);
}
