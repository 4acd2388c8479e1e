// Next catches what a route throws, and tells only the `onRequestError` that instrumentation.ts exports, if any.
import { patch, recordError, reportMoved } from '@throughline/core/internal';
import { findLoadedModule, findServerPrototype } from './modules';

interface ErrorReporting {
  instrumentationOnRequestError(
    projectDir: string,
    distDir: string,
    error: unknown,
    ...rest: unknown[]
  ): unknown;
}

interface NextServer {
  renderError(
    this: unknown,
    error: unknown,
    req: unknown,
    res: { statusCode?: number },
    ...rest: unknown[]
  ): unknown;
}

function hookRouteErrors(): boolean {
  const module = findLoadedModule('lib/router-utils/instrumentation-globals.external.js');
  // Its exports cannot be changed. Routes load it when they first need it, and so get this copy.
  const exported = { ...(module?.exports as ErrorReporting) };
  if (typeof exported.instrumentationOnRequestError !== 'function') return false;
  patch(exported, 'instrumentationOnRequestError', (report) => (...args) => {
    recordError(args[2]);
    return report(...args);
  });
  module!.exports = Object.defineProperty(exported, '__esModule', { value: true });
  return true;
}

/** What the proxy throws goes straight to the error page. */
function hookProxyErrors(): boolean {
  const prototype = findServerPrototype<NextServer>('renderError');
  if (prototype === undefined) return false;
  patch(
    prototype,
    'renderError',
    (render) =>
      function (this: unknown, ...args) {
        const [error, , res] = args;
        if (error && res.statusCode === 500) recordError(error);
        return render.apply(this, args);
      },
  );
  return true;
}

export function hookErrors(): void {
  if (![hookRouteErrors(), hookProxyErrors()].every(Boolean))
    reportMoved(
      "Next's error reporting",
      'a request may lack its error, unless instrumentation.ts also exports onRequestError from throughline/next',
    );
}
