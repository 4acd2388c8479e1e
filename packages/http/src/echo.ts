import type { NodeResponse } from './node-types';

type HeadHeaders = Record<string, unknown> | unknown[];

function copyWith(given: object, header: string, id: string): HeadHeaders {
  // V8 is slow to add a property to the result of a spread.
  const copy = Object.assign<Record<string, unknown>, object>({}, given);
  copy[header] = id;
  return copy;
}

/** The headers of `writeHead` with ours added, in the same form: an object, a flat list or a list of pairs. */
function addHeader(given: HeadHeaders | null | undefined, header: string, id: string): HeadHeaders {
  if (given == null || (Array.isArray(given) && given.length === 0)) return { [header]: id };
  const isOurs = (name: unknown): boolean =>
    typeof name === 'string' && name.length === header.length && name.toLowerCase() === header;
  if (!Array.isArray(given)) return Object.keys(given).some(isOurs) ? given : copyWith(given, header, id);
  if (Array.isArray(given[0]))
    return given.some((pair) => isOurs((pair as unknown[] | undefined)?.[0]))
      ? given
      : [...given, [header, id]];
  const isValid = given.length % 2 === 0;
  return !isValid || given.some((name, index) => index % 2 === 0 && isOurs(name))
    ? given
    : [...given, header, id];
}

/**
 * On HTTP/1, the first `setHeader` changes `writeHead`: Node then merges the headers that it is given into those that
 * are set, and so throws on a list of pairs, and keeps only the last of a repeated name.
 */
function canSetHeader(res: NodeResponse): boolean {
  return !res.headersSent && (res.req?.httpVersionMajor === 2 || res.getHeaderNames().length > 0);
}

/** Adds the id as the head is written, unless the response has that header by then. */
export function echoAtHead(res: NodeResponse, header: string, id: string): void {
  const { writeHead } = res;
  function writeHeadWithId(this: NodeResponse, ...args: unknown[]): unknown {
    const at = typeof args[1] === 'string' || args[2] != null ? 2 : 1;
    const given = args[at] as HeadHeaders | null | undefined;
    if ((given as Record<string, unknown> | undefined)?.[header] === undefined && !this.hasHeader(header)) {
      if (canSetHeader(this)) this.setHeader(header, id);
      else args[at] = addHeader(given, header, id);
    }
    return Reflect.apply(writeHead, this, args);
  }
  res.writeHead = writeHeadWithId as typeof writeHead;
}

/** As `echoAtHead`, but the id is also set now, for the application to read, where that changes nothing else. */
export function echoOnResponse(res: NodeResponse, header: string, id: string): void {
  if (canSetHeader(res) && !res.hasHeader(header)) res.setHeader(header, id);
  echoAtHead(res, header, id);
}
