import type { Rule } from '@throughline/core/internal';
import { guarded } from '../guarded';

/** An origin such as `https://api.example.com`, a host pattern such as `*.internal`, or a function of the URL. */
export type Destination = string | URL | ((url: URL) => boolean);

type Test = (url: URL) => unknown;

const PATTERN = /^(?:(https?:)\/\/)?(\*\.)?(\[[^\]]+\]|[^\s/\\:?#@*]+)(?::(\d{1,5}|\*))?\/?$/i;

const defaultPort = (protocol: string): number => (protocol === 'https:' ? 443 : 80);
const hostOf = ({ hostname }: URL): string => (hostname.endsWith('.') ? hostname.slice(0, -1) : hostname);

function portOf({ port, protocol }: URL): number {
  return port === '' ? defaultPort(protocol) : Number(port);
}

/** With a scheme and no port, a pattern means the default port. With neither, it means any. */
function patternTest(pattern: string): Test | undefined {
  const [, scheme, wildcard, name, digits] = PATTERN.exec(pattern.trim()) ?? [];
  if (name === undefined || name.includes(',') || Number(digits) > 65_535 || !URL.canParse(`http://${name}`))
    return undefined;
  const protocol = scheme?.toLowerCase();
  const host = hostOf(new URL(`http://${name}`));
  const suffix = `.${host}`;
  const port = digits === '*' ? undefined : digits ? Number(digits) : protocol && defaultPort(protocol);
  return (url) =>
    (wildcard ? hostOf(url).endsWith(suffix) : hostOf(url) === host) &&
    (protocol === undefined || url.protocol === protocol) &&
    (port === undefined || portOf(url) === port);
}

function testOf(destination: unknown): Test | undefined {
  if (typeof destination === 'function')
    return guarded('to', destination as Test, 'Such calls get no headers.');
  return typeof destination === 'string' || destination instanceof URL
    ? patternTest(String(destination))
    : undefined;
}

export const DESTINATION: Rule = {
  takes:
    'an origin with no path ("https://api.example.com"), a host pattern ("*.internal") or a function of the URL',
  accepts: (value) => testOf(value) !== undefined,
};

export function matcherOf(destinations: readonly Destination[]): (url: URL) => boolean {
  const tests = destinations.map((destination) => testOf(destination)!);
  return (url) => tests.some((test) => test(url));
}
