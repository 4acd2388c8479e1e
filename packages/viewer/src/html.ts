import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Profile } from '@throughline/profiler/model';
import type { SavedFinding, Trace } from '@throughline/tracer/model';
import { dataElement } from './page/data-element';

/** A page is its head, any number of data elements, and its tail. So it can be written as the data comes. */
export interface PageFrame {
  readonly head: string;
  readonly tail: string;
}

function policyHash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** `name` is that of a `*.browser.tsx`, whose script and style the build puts in `dist`. */
function renderFrame(name: string, live: boolean): PageFrame {
  const readBuilt = (extension: string): string =>
    readFileSync(join(__dirname, `${name}.${extension}`), 'utf8');
  const [script, style] = [readBuilt('js'), readBuilt('css')];
  const policy = [
    "default-src 'none'",
    `script-src ${policyHash(script)}`,
    `style-src ${policyHash(style)}`,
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
<noscript>This page needs JavaScript. Without --html or --ui, the command prints text.</noscript>
`;
  return { head, tail: `<script>${script}</script>\n</body>\n</html>\n` };
}

/** The frame for any number of `traceElement()`s, in any order, and at most one `findingsElement()`. */
export function tracePage(): PageFrame {
  return renderFrame('viewer', false);
}

/** A page with no traces in it: it asks its server for them. */
export function livePage(): string {
  const { head, tail } = renderFrame('viewer', true);
  return head + tail;
}

export function profilePage(profile: Profile): string {
  const { head, tail } = renderFrame('flame-graph', false);
  return head + dataElement('profile', profile) + tail;
}

export function traceElement(trace: Trace): string {
  return dataElement('trace', trace);
}

/** The findings that fit no request. The page lists them by themselves. */
export function findingsElement(findings: readonly SavedFinding[]): string {
  return dataElement('findings', findings);
}
