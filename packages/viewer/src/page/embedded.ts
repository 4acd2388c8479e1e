import type { DataKind } from './data-element';

/** The data of one kind that the page was written with. */
export function readEmbedded<Data>(kind: DataKind): Data[] {
  return Array.from(document.querySelectorAll(`script.${kind}`), ({ textContent }) =>
    JSON.parse(textContent),
  );
}
