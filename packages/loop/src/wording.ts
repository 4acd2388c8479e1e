import { printable } from '@throughline/core/internal';
import type { Frame } from '@throughline/probe';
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
export function describeCulprit(block: Pick<Block, 'requestId' | 'requestName' | 'file' | 'line'>): string {
  const { requestId, requestName, file, line } = block;
  const position = file === undefined ? '' : ` at ${file}:${line}`;
  if (requestId === undefined) return `${position}. No request is known to be the cause.`;
  return `, in ${requestName} (request ${requestId})${position}`;
}

export function describeBlock(block: Block): string {
  return `the event loop was blocked for ${Math.round(block.duration)} ms by ${CAUSES[block.kind]}${describeCulprit(block)}`;
}

/** Lines as in an error's stack. */
export function formatFrames(frames: readonly Frame[]): string {
  return frames
    .map(({ name, file, line, column, awaiting }) => {
      const position = file === '' ? '<anonymous>' : `${file}:${line}:${column}`;
      return `    at ${awaiting ? 'async ' : ''}${name === '' ? position : `${name} (${position})`}`;
    })
    .join('\n');
}

export function formatReport(headline: string, stack: string = ''): string {
  return [`throughline: ${headline}`, ...(stack === '' ? [] : stack.split('\n'))].map(printable).join('\n');
}
