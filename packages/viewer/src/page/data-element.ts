export type DataKind = 'trace' | 'findings' | 'profile';

/** Plain data for a page to read. With no `<` in it, no text of the user's can end the element or open a comment. */
export function dataElement(kind: DataKind, data: unknown): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" class="${kind}">${json}</script>\n`;
}
