import { styleText } from 'node:util';
import { printable } from '@throughline/core/internal';
import { formatLocation } from '../model/location';

export interface Terminal {
  /** In columns; `Infinity` for a pipe or a file. */
  readonly width: number;
  readonly color: boolean;
  /** Paths are shown relative to this. */
  readonly cwd: string;
}

export const PLAIN: Terminal = { width: Infinity, color: false, cwd: '' };

export function paint({ color }: Terminal, style: Parameters<typeof styleText>[0], text: string): string {
  return color && text !== '' ? styleText(style, text, { validateStream: false }) : text;
}

const WIDE =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;

export function displayWidth(text: string): number {
  return text.replace(WIDE, '..').replace(/\p{M}/gu, '').length;
}

/** Cuts text to `width` columns at its end or, for a path, at its start. */
export function clip(text: string, width: number, side: 'end' | 'start' = 'end'): string {
  if (displayWidth(text) <= width) return text;
  const characters = side === 'end' ? Array.from(text) : Array.from(text).reverse();
  let used = 0;
  const kept = characters.filter((character) => (used += displayWidth(character)) < width);
  if (width < 1) return '';
  return side === 'end' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - displayWidth(text)));
}

/** `src/orders.js:14`, safe to print. */
export function printableLocation({ cwd }: Terminal, file: string | null, line: number | null): string {
  return printable(formatLocation({ file, line }, cwd));
}

/** Breaks a sentence at spaces, and indents what follows the first line. */
export function wrap({ width }: Terminal, text: string, indent: string = '  '): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<=\S) /)) {
    const last = lines.at(-1);
    if (last !== undefined && displayWidth(`${last} ${word}`) <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(clip(last === undefined ? word : indent + word.trimStart(), width));
  }
  return lines;
}
