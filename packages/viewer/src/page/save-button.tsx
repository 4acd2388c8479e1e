import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dataElement } from './data-element';
import type { Entry } from './entry';
import type { Entries } from './use-entries';

/** Downloads the page that `--html` would have written for these traces. */
function download(entries: readonly Entry[]): void {
  const head = document.head.outerHTML.replace("connect-src 'self'", "connect-src 'none'");
  const pieces = [
    `<!doctype html>\n<html lang="en">${head}<body><div id="app"></div>\n`,
    ...entries.map(({ trace }) => dataElement('trace', trace)),
    `${document.querySelector('script:not([type])')!.outerHTML}</body></html>\n`,
  ];
  const href = URL.createObjectURL(new Blob(pieces, { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: 'trace.html' }).click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const askBeforeLeaving = (event: Event): void => event.preventDefault();

/** Once the server has gone, a live page has the only copy of its traces. */
export function SaveButton({ entries, source }: Entries): VNode {
  const [saved, setSaved] = useState<readonly Entry[]>();
  const wouldLose = source !== 'live' && entries.length > 0 && saved !== entries;
  useLayoutEffect(() => {
    if (wouldLose) addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, [wouldLose]);

  function save(): void {
    download(entries);
    setSaved(entries);
  }

  return (
    <button title="Download these requests as one HTML file" disabled={entries.length === 0} onClick={save}>
      Save
    </button>
  );
}
