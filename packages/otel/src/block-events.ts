import { performance } from 'node:perf_hooks';
import type { Span } from '@opentelemetry/api';
import { shared, type Scope } from '@throughline/core/internal';

/** Adds an event for each block of the event loop that the watchdog blames on this request or job. */
export function addBlockEvents(span: Span, root: Scope): void {
  const blocked = shared.loop?.blocked(root);
  if (blocked === undefined) return;
  for (const { kind, start, duration, file, line, stack } of blocked.blocks) {
    const attributes = {
      'throughline.block.kind': kind,
      'throughline.block.duration': duration / 1000,
      'code.file.path': file,
      'code.line.number': line,
      'code.stacktrace': stack,
    };
    span.addEvent('event_loop.blocked', attributes, performance.timeOrigin + start);
  }
}
