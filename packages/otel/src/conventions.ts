// What OpenTelemetry's HTTP semantic conventions ask of server and client spans alike.
import type { Outcome } from '@throughline/core/internal';
import { typeOfError } from './failure';

const METHODS = 'CONNECT,DELETE,GET,HEAD,OPTIONS,PATCH,POST,PUT,QUERY,TRACE';
// The conventions name the signatures of signed URLs; the rest are credentials by common use.
const SECRET_PARAMETERS = [
  'AWSAccessKeyId',
  'Signature',
  'sig',
  'X-Amz-Credential',
  'X-Amz-Security-Token',
  'X-Amz-Signature',
  'X-Goog-Signature',
  'access_token',
  'api_key',
  'client_secret',
  'password',
  'token',
];

export interface Conventions {
  /** The method as `http.request.method` has it. */
  method(sent: string): string;
  /** A query, without its "?", with the values of secret parameters replaced. */
  redact(query: string): string;
}

export function createConventions(moreSecrets: readonly string[]): Conventions {
  const listed = process.env.OTEL_INSTRUMENTATION_HTTP_KNOWN_METHODS || METHODS;
  const methods = new Set(listed.split(',').map((method) => method.trim()));
  const secrets = new Set([...SECRET_PARAMETERS, ...moreSecrets].map((name) => name.trim().toLowerCase()));
  function redactPair(pair: string): string {
    const name = pair.slice(0, Math.max(pair.indexOf('='), 0));
    return secrets.has(name.toLowerCase()) ? `${name}=REDACTED` : pair;
  }
  return {
    method: (sent) => (methods.has(sent) ? sent : '_OTHER'),
    redact: (query) => query.split('&').map(redactPair).join('&'),
  };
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
