import { createHash } from 'node:crypto';
import type { Trace } from '@throughline/tracer/model';

/** The built viewer. */
export interface PageAssets {
  readonly script: string;
  readonly style: string;
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** With no `<` in it, no text of the user's can end the element or open a comment. */
export function traceElement(trace: Trace): string {
  return `<script type="application/json">${JSON.stringify(trace).replaceAll('<', '\\u003c')}</script>\n`;
}

/** The page, in pieces. A live page has no traces in it: it asks its server for them. */
export function renderPage({ script, style }: PageAssets, traces: readonly string[] | 'live'): string[] {
  const live = traces === 'live';
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    `connect-src ${live ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Throughline</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body${live ? ' data-live' : ''}>
<div id="app"></div>
<noscript>This page needs JavaScript. "throughline view FILE" prints a saved trace as text.</noscript>
`;
  return [head, ...(live ? [] : traces), `<script>${script}</script>\n</body>\n</html>\n`];
}
