export { findingsElement, livePage, profilePage, traceElement, tracePage } from './html';
export type { LiveUpdate } from './page/live-update';
