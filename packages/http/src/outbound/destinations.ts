import { guard, type Rule } from '@throughline/core/internal';

/** An origin such as `https://api.example.com`, a host pattern such as `*.internal`, or a function of the URL. */
export type Destination = string | URL | ((url: URL) => boolean);

type Test = (url: URL) => unknown;

const PATTERN = /^(?:(https?:)\/\/)?(\*\.)?(\[[^\]]+\]|[^\s/\\:?#@*]+)(?::(\d{1,5}|\*))?\/?$/i;

const defaultPort = (protocol: string): number => (protocol === 'https:' ? 443 : 80);
const readHost = ({ hostname }: URL): string => (hostname.endsWith('.') ? hostname.slice(0, -1) : hostname);

function readPort({ port, protocol }: URL): number {
  return port === '' ? defaultPort(protocol) : Number(port);
}

/** With a scheme and no port, a pattern means the default port. With neither, it means any. */
function compilePattern(pattern: string): Test | undefined {
  const [, scheme, wildcard, name, digits] = PATTERN.exec(pattern.trim()) ?? [];
  if (name === undefined || name.includes(',') || Number(digits) > 65_535 || !URL.canParse(`http://${name}`))
    return undefined;
  const protocol = scheme?.toLowerCase();
  const host = readHost(new URL(`http://${name}`));
  const suffix = `.${host}`;
  const port = digits === '*' ? undefined : digits ? Number(digits) : protocol && defaultPort(protocol);
  return (url) =>
    (wildcard ? readHost(url).endsWith(suffix) : readHost(url) === host) &&
    (protocol === undefined || url.protocol === protocol) &&
    (port === undefined || readPort(url) === port);
}

function compileDestination(destination: unknown): Test | undefined {
  if (typeof destination === 'function')
    return guard(
      destination as Test,
      'The option "to" failed. Such calls get no headers.',
      'The option "to" returned a promise, which nothing waits for. Make it synchronous.',
    );
  return typeof destination === 'string' || destination instanceof URL
    ? compilePattern(String(destination))
    : undefined;
}

export const DESTINATION: Rule = {
  takes:
    'an origin with no path ("https://api.example.com"), a host pattern ("*.internal") or a function of the URL',
  accepts: (value) => compileDestination(value) !== undefined,
};

export function createMatcher(destinations: readonly Destination[]): (url: URL) => boolean {
  const tests = destinations.map((destination) => compileDestination(destination)!);
  return (url) => tests.some((test) => test(url));
}
