import type { NodeResponse } from './node-types';

/** Adds the id as the head is written, unless the response carries that header by then. */
export function echoAtHead(res: NodeResponse, header: string, id: string): void {
  const { writeHead } = res;
  function writeHeadWithId(this: NodeResponse, ...args: unknown[]): unknown {
    const given = args[1] as Record<string, unknown> | undefined;
    if (given?.[header] === undefined && !this.headersSent && !this.hasHeader(header))
      this.setHeader(header, id);
    return Reflect.apply(writeHead, this, args);
  }
  res.writeHead = writeHeadWithId as typeof writeHead;
}
