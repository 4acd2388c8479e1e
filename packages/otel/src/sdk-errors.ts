// The SDK tells only `diag` of a dead collector, and by default nobody listens there.
import { reportMoved, reportOnce } from '@throughline/core/internal';
import { diag, DiagLogLevel } from './api';

// The API has no way to ask whether a logger is set.
const REGISTRY = Symbol.for('opentelemetry.js.api.1');

let wanted = false;
let ourLogger: unknown;

function readRegistry(): { trace?: unknown; diag?: unknown } | undefined {
  return (globalThis as { [REGISTRY]?: object })[REGISTRY];
}

function ignore(): void {}

function error(message: string): void {
  reportOnce(
    'OpenTelemetry reported an error, so spans may be lost. Likely cause: the collector is down or slow. ' +
      'To see every such error, call diag.setLogger().',
    message,
  );
}

/** Called once an SDK is registered: the first registration fixes the API's version, which is the SDK's to choose. */
export function noteSdk(): void {
  if (!wanted) return;
  wanted = false;
  const registry = readRegistry();
  if (registry?.trace === undefined)
    return reportMoved("OpenTelemetry's global registry", 'a dead collector is not reported');
  if (registry.diag !== undefined) return;
  diag.setLogger({ error, warn: ignore, info: ignore, debug: ignore, verbose: ignore }, DiagLogLevel.ERROR);
  ourLogger = registry.diag;
}

/** Reports the SDK's first error, unless the application has set a logger. Returns the function that stops it. */
export function reportSdkErrors(): () => void {
  wanted = true;
  return () => {
    wanted = false;
    if (ourLogger !== undefined && readRegistry()?.diag === ourLogger) diag.disable();
    ourLogger = undefined;
  };
}
