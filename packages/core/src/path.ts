/** The path of a request target or a whole URL, exactly as it was sent: `new URL()` would normalise it, or throw. */
export function extractPath(url: string): string {
  if (url.startsWith('/') && !url.includes('?') && !url.includes('#')) return url;
  return url.replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, '');
}
