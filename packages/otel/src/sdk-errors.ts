import { reportOnce } from '@throughline/core/internal';
import { diag, DiagLogLevel } from './api';

// The API has no way to ask whether a logger is set.
const REGISTRY = Symbol.for('opentelemetry.js.api.1');

let heard = false;

/**
 * The SDK tells only `diag` of a dead collector, and by default nobody listens there. Call this once an SDK is
 * registered: the first registration fixes the API's version, which is the SDK's to choose.
 */
export function hearSdkErrors(): void {
  if (heard) return;
  heard = true;
  if ((globalThis as { [REGISTRY]?: { diag?: unknown } })[REGISTRY]?.diag !== undefined) return;
  const ignore = (): void => {};
  const error = (message: string): void =>
    reportOnce(
      'OpenTelemetry reported an error, so spans may be lost. Likely cause: the collector is down or slow. ' +
        'To see every such error, call diag.setLogger().',
      message,
    );
  diag.setLogger({ error, warn: ignore, info: ignore, debug: ignore, verbose: ignore }, DiagLogLevel.ERROR);
}
