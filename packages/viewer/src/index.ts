export { findingsElement, livePage, traceElement, tracePage } from './html';
export type { LiveUpdate } from './live-update';
export { tracePage as pageAssets } from './html';
export function renderPage(frame: { head: string; tail: string }, traces: string[] | 'live'): string[] {
  return [frame.head, ...(traces === 'live' ? [] : traces), frame.tail];
}
