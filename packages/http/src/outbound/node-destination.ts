import type { ClientRequest, RequestOptions } from 'node:http';
import type { Header } from './head-size';

/**
 * Where a request really goes, if that can be told. The caller may set any Host header, so that counts only where it
 * agrees with the host that Node connects to. `port` is missing if the request did not pass through Node's agent.
 */
export function findDestination(
  req: ClientRequest & { readonly socketPath?: string },
  headers: readonly Header[],
  port: RequestOptions['port'],
): URL | null {
  if (req.socketPath) return null;
  const { protocol, path } = req;
  const hostHeader = String(headers.find(([name]) => name.toLowerCase() === 'host')?.[1]);
  if (!path.startsWith('/')) {
    // A request to a proxy names its destination in both the path and the Host header.
    const url = URL.parse(path);
    return url && URL.parse(`${url.protocol}//${hostHeader}`)?.host === url.host ? url : null;
  }
  const host = req.host.includes(':') && !req.host.startsWith('[') ? `[${req.host}]` : req.host;
  if (port) return URL.parse(`${protocol}//${host}:${port}${path}`);
  const hostAgrees = hostHeader === host || hostHeader.startsWith(`${host}:`);
  return hostAgrees ? URL.parse(`${protocol}//${hostHeader}${path}`) : null;
}
