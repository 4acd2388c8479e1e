import type { Scope } from '@throughline/core/internal';

type AnyHeaders = NonNullable<Scope['headers']>;

// These describe the connection, and an adapter may drop them when it makes a Request.
const CONNECTION_HEADER = /^(:.*|connection|keep-alive|transfer-encoding)$/;

function listHeaders(headers: AnyHeaders): Map<string, string> {
  const listed = new Map<string, string>();
  const entries = Symbol.iterator in headers ? (headers as Headers) : Object.entries(headers);
  for (const [name, value] of entries) {
    if (value !== undefined && !CONNECTION_HEADER.test(name)) listed.set(name, [value].flat().join(', '));
  }
  return listed;
}

// An adapter that does not know its own address makes one up, such as `localhost` or Next's `n`.
const MADE_UP_HOST = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|[^.:]+)$/;

function isSameHost(root: Scope, request: Request): boolean {
  const { hostname } = new URL(request.url);
  const sent = [
    request.headers.get('host'),
    request.headers.get('x-forwarded-host'),
    Reflect.get(root.headers!, ':authority'),
  ].map((host) => host && `http://${host}`);
  return (
    MADE_UP_HOST.test(hostname) ||
    [root.url, ...sent].some((url) => URL.parse(url ?? '')?.hostname === hostname)
  );
}

function normalizeTarget(url: string): string | undefined {
  const parsed = URL.parse(url.startsWith('/') ? `http://localhost${url}` : url);
  return parsed === null ? undefined : parsed.pathname + parsed.search;
}

/** Whether `request` is the open request `root` in another form: it has the same method, URL and headers. */
export function isSameRequest(root: Scope, request: Request): boolean {
  if (root.headers === undefined || root.httpMethod !== request.method) return false;
  if (normalizeTarget(root.url!) !== normalizeTarget(request.url)) return false;
  if (!isSameHost(root, request)) return false;
  const [open, given] = [listHeaders(root.headers), listHeaders(request.headers)];
  return open.size === given.size && [...open].every(([name, value]) => given.get(name) === value);
}
