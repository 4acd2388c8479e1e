export { pageAssets } from './assets';
export { renderPage, traceElement } from './html';
