import { echoAtHead } from '@throughline/http/internal';
import type { FastifyReply } from 'fastify';

/**
 * Puts the id among the reply's own headers, since one header set on the raw response sends all of them down Node's
 * slow path. A response that is written raw, and so goes without the reply's headers, gets it at the last moment.
 */
export function echoId(reply: FastifyReply, header: string, id: string): void {
  reply.header(header, id);
  echoAtHead(reply.raw, header, id);
}
