// What OpenTelemetry's HTTP semantic conventions ask of server and client spans alike.
import type { Outcome } from '@throughline/core/internal';
import { typeOfError } from './failure';
import type { Redact } from './redact-span';

const METHODS = 'CONNECT,DELETE,GET,HEAD,OPTIONS,PATCH,POST,PUT,QUERY,TRACE';

export interface Conventions {
  /** The method as `http.request.method` has it. */
  method(sent: string): string;
  readonly redact: Redact;
}

export function createConventions(redact: Redact): Conventions {
  const listed = process.env.OTEL_INSTRUMENTATION_HTTP_KNOWN_METHODS || METHODS;
  const methods = new Set(listed.split(',').map((method) => method.trim()));
  return { method: (sent) => (methods.has(sent) ? sent : '_OTHER'), redact };
}

export function spanName(method: string, route?: string): string {
  const verb = method === '_OTHER' ? 'HTTP' : method;
  return route === undefined ? verb : `${verb} ${route}`;
}

export function portFor(scheme: string, port: string | undefined): number {
  return port ? Number(port) : scheme === 'https' ? 443 : 80;
}

/** The `error.type` of an exchange, if it failed. An error that was handled and answered well is no failure. */
export function httpErrorType(
  { status, aborted, failed, error }: Outcome,
  firstBadStatus: number,
): string | undefined {
  if (status !== undefined && status < firstBadStatus && !aborted) return undefined;
  if (failed) return typeOfError(error);
  return status !== undefined && status >= firstBadStatus ? String(status) : 'aborted';
}
