import type { Evidence } from './evidence';
import type { Finding } from './finding';
import { isLong } from './stall';

export function blocked({ blocks }: Pick<Evidence, 'blocks'>): Finding[] {
  return blocks.filter(isLong).map(({ file, line, request, duration }) => ({
    rule: 'blocked',
    file,
    line,
    requests: [request],
    count: 1,
    message: `Request ${request} held the event loop for ${Math.round(duration)} ms, and every other request waited.`,
    fix: 'Use the asynchronous form of the call, move the work to a worker thread, or split it with setImmediate().',
  }));
}
