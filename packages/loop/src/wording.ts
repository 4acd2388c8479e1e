import { printable } from '@throughline/core/internal';
import type { Block, BlockKind } from './block';

const CAUSES: Readonly<Record<BlockKind, string>> = {
  code: 'running code',
  native: 'a long native call',
  starved: 'a chain of ticks or microtasks',
  crowded: 'many short callbacks in one turn',
  gc: 'garbage collection',
  pause: 'a pause of the whole process',
  unknown: 'something that was not seen',
};

/** The end of a sentence about a block. */
export function culpritOf(block: Pick<Block, 'requestId' | 'requestName' | 'file' | 'line'>): string {
  const { requestId, requestName, file, line } = block;
  const place = file === undefined ? '' : ` at ${file}:${line}`;
  if (requestId === undefined) return `${place}. No request is known to be the cause.`;
  return `, in ${requestName} (request ${requestId})${place}`;
}

export function sentenceOf(block: Block): string {
  return `the event loop was blocked for ${Math.round(block.duration)} ms by ${CAUSES[block.kind]}${culpritOf(block)}`;
}

export function withStack(headline: string, stack: string): string {
  return [`throughline: ${headline}`, ...(stack === '' ? [] : stack.split('\n'))].map(printable).join('\n');
}
