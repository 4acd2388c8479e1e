import type { Entry } from '../entry';
import { decodePath, formatStatus } from '../format';

/** From worst to best. A request matches as well as its worst word does. */
const NO_MATCH = 0;
const PARTIAL = 1;
const EXACT = 2;

const URL_ORIGIN = /^(?:[a-z]+:\/\/[^/?#]*|(?:[\w.-]+|\[[\d:a-f]+\]):\d+(?=\/))/i;

function normalize(text: string): string {
  return decodePath(text)
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=.)\/$/, '');
}

/** A trace has a path alone, so a pasted URL loses its origin, query and fragment. */
function parseWord(word: string): string {
  const isUrl = URL_ORIGIN.test(word) || word.startsWith('/');
  return normalize(isUrl ? word.replace(URL_ORIGIN, '').replace(/[?#].*/, '') || '/' : word);
}

function rankEntry({ trace, title, marks }: Entry, words: readonly string[]): number {
  const status = formatStatus(trace).split(' ');
  const names = [title, trace.name, trace.path ?? '', ...marks.map(({ rule }) => rule)].map(normalize);
  const keys = Object.entries(trace.keys ?? {}).map(([name, value]): [string, string[]] => [
    normalize(name),
    [normalize(value)],
  ]);
  const values = [
    ...names,
    ...names.flatMap((name) => name.split(' ')),
    ...status,
    ...keys.flatMap(([, value]) => value),
  ];
  const id = normalize(trace.id);
  const fields = new Map([...keys, ['status', [...status, `${status[0]![0]}xx`]]]);

  function rankWord(word: string): number {
    const [, name = '', wanted = ''] = /^([^:=]+)[:=](.+)$/.exec(word) ?? [];
    if (fields.has(name)) return fields.get(name)!.includes(wanted) ? EXACT : NO_MATCH;
    if (word === id || values.includes(word)) return EXACT;
    // Nearly any three digits are somewhere in some random id.
    const inId = word.length > 3 && id.includes(word);
    const inOperation = (): boolean =>
      trace.resources.some(({ operation }) => operation?.toLowerCase().includes(word));
    return inId || values.some((value) => value.includes(word)) || inOperation() ? PARTIAL : NO_MATCH;
  }

  return Math.min(...words.map(rankWord));
}

/** The requests that match every word, with exact matches first and otherwise in their order. */
export function searchEntries(entries: readonly Entry[], search: string): readonly Entry[] {
  const words = search
    .replace(/\b(status:)\s+/i, '$1')
    .match(/\S+/g)
    ?.map(parseWord);
  if (words === undefined) return entries;
  const ranks = entries.map((entry) => rankEntry(entry, words));
  return [EXACT, PARTIAL].flatMap((rank) => entries.filter((_, index) => ranks[index] === rank));
}
