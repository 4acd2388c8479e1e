import type { Finding } from './finding';

const MAX_REQUESTS_LISTED = 10;

function firstFew(requests: readonly string[]): string[] {
  return [...new Set(requests)].slice(0, MAX_REQUESTS_LISTED);
}

/** One finding for each rule and line, in the order of files and lines. A fault outranks a note. */
export function merge(findings: readonly Finding[]): Finding[] {
  const merged = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${finding.rule}:${finding.line}:${finding.file}`;
    const earlier = merged.get(key);
    merged.set(key, {
      ...(earlier === undefined || (earlier.note && !finding.note) ? finding : earlier),
      requests: firstFew([...(earlier?.requests ?? []), ...finding.requests]),
      count: (earlier?.count ?? 0) + finding.count,
    });
  }
  return [...merged.values()].sort((a, b) =>
    a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1,
  );
}
