// Whose data a value holds is judged by its words: the runs of letters and digits in its strings and numbers.
// `db_acme` gives itself, `db` and `acme`.
import { types } from 'node:util';

import { isArray, isObject, listEntries, peek } from './inspect';
import type { TrackedRequest } from './request';

export type Words = ReadonlySet<string>;

const WORD = /[\p{L}\p{N}]+(?:[_-][\p{L}\p{N}]+)*/gu;
const MAX_TEXT_LENGTH = 65_536;
const MAX_VALUES = 400;
/** These lead from a request to its connection, and on to the whole server. */
const CONNECTION_FIELDS = /^(?:_(?!id$)|(?:socket|connection|client|res|app|server|route|rawHeaders)$)/;

/** The words within `depth` properties or entries of `start`. */
export function collectWords(start: unknown, depth: number = 3): Set<string> {
  const words = new Set<string>();
  const queue: Array<[unknown, number]> = [[start, depth]];
  const seen = new Set<object>();
  for (const [value, left] of queue) {
    if (types.isUint8Array(value))
      queue.push([new TextDecoder().decode(value.subarray(0, MAX_TEXT_LENGTH)), 0]);
    else if (isObject(value)) {
      if (left === 0 || seen.has(value)) continue;
      seen.add(value);

      for (const [key, inner] of listEntries(value)) {
        if (queue.length > MAX_VALUES) break;
        if (typeof key !== 'string' || !(isArray(value) ? key === 'length' : CONNECTION_FIELDS.test(key)))
          queue.push([inner, left - 1]);
      }
    } else if (['string', 'number', 'bigint', 'boolean'].includes(typeof value))
      for (const [word] of String(value).slice(0, MAX_TEXT_LENGTH).matchAll(WORD))
        for (const part of [word, ...word.split(/[_-]/)]) words.add(part);
  }
  return words;
}

/** The words that a request arrived with, and those that have been put on `req` or in its context since. */
export function collectRequestWords({ id, response, sentinel }: TrackedRequest): Words {
  const message = response?.deref()?.req;
  const { store, value } = sentinel?.deref() ?? {};
  const parts = [id, peek(message, 'rawHeaders'), message, store && store.unpack(value)];
  return new Set(parts.flatMap((part) => [...collectWords(part)]));
}

export function subtract(words: Words, others: Words): Set<string> {
  return new Set([...words].filter((word) => !others.has(word)));
}

export function intersects(words: Words, others: Words): boolean {
  return [...words].some((word) => others.has(word));
}

/** A single letter or a small number turns up anywhere by chance. */
export function isDistinctive(word: string): boolean {
  return word.length > 1 && !/^(?:\d\d|true|false)$/.test(word);
}
