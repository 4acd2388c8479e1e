import { RUNTIME } from '@throughline/core/internal';
import type { Site } from './capture';
import { toPath } from './files';
import { isUserFile, classifyFile, type CodeOwner } from './owner';
import { isUnmapped, originalPosition } from './source-map';

/** A site as its author wrote it: source-mapped, with its file as a path. */
export type Frame = Site & CodeOwner;
export type LibraryFrame = Extract<Frame, { kind: 'library' }>;

/** Deno's call sites have been through the source map already. */
const MAPPED_BY_RUNTIME = RUNTIME === 'deno';

/** Only the user's files are mapped. A bundle is one of them, and its map may lead into a library. */
export function resolveSite(site: Site): Frame {
  const position =
    !MAPPED_BY_RUNTIME && isUserFile(site.file) ? originalPosition(site) : { file: toPath(site.file) };
  return { ...site, ...position, ...classifyFile(position.file) };
}

/** Whether the user wrote the code at a site. A compiler's helpers and a bundle's wrappers have no mapping. */
export function isWrittenByUser(site: Site): boolean {
  return resolveSite(site).kind === 'user' && (MAPPED_BY_RUNTIME || !isUnmapped(site));
}

function nearest(kind: CodeOwner['kind'], sites: readonly Site[]): Frame | undefined {
  for (const site of sites) {
    const frame = resolveSite(site);
    if (frame.kind === kind) return frame;
  }
  return undefined;
}

export function nearestUserFrame(sites: readonly Site[]): Frame | undefined {
  return nearest('user', sites);
}

export function nearestLibraryFrame(sites: readonly Site[]): LibraryFrame | undefined {
  return nearest('library', sites) as LibraryFrame | undefined;
}
