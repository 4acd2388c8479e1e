// What an attached process accepts from a client, and runs for it.
import { shared } from '@throughline/core/internal';
import type * as Profiler from '@throughline/profiler';
import type * as Tracer from '@throughline/tracer';
import { createMatcher } from '../trace/only';
import { LONGEST_DURATION_MS, PROTOCOL_VERSION, type AttachRequest, type Refusal } from './attach-protocol';

const isTextList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** A key with no flag is private: the application has said of no place that its values may go there. */
function checkKeys(names: readonly string[]): Refusal | undefined {
  const flagged = [...shared.keys.values()].filter((key) => key.log || key.span || key.propagate);
  const name = names.find((each) => !flagged.some((key) => key.name === each));
  if (name === undefined) return undefined;
  const choice = flagged.length > 0 ? `Choose from: ${flagged.map((key) => key.name).join(', ')}.` : '';
  return {
    cause: shared.keys.has(name)
      ? `The key "${name}" has no flag, so it is private to the process.`
      : `The process has no key "${name}".`,
    fix: `${choice} A key can be read from outside if it has a flag, as in key('tenant', { log: true }).`.trim(),
  };
}

/** Throws if the line is not JSON. */
export function parseRequest(line: string): AttachRequest | Refusal {
  const { version, tool, duration, keys, only } = JSON.parse(line);
  const isRequest =
    version === PROTOCOL_VERSION &&
    (tool === 'profile' || tool === 'trace') &&
    typeof duration === 'number' &&
    duration > 0 &&
    duration <= LONGEST_DURATION_MS &&
    isTextList(keys) &&
    isTextList(only);
  if (isRequest) return checkKeys(keys) ?? { tool, duration, keys, only };
  return {
    cause: 'The process does not understand the request.',
    fix: 'Use the same release of throughline as the process does.',
  };
}

/** Loads and starts the tool. Returns the function that stops it, and sends what it still has. */
export function startTool({ tool, keys, only }: AttachRequest, send: (message: unknown) => void): () => void {
  if (tool === 'profile') {
    const stop = (require('@throughline/profiler') as typeof Profiler).startRecorder({ by: keys });
    return () => send(stop());
  }
  const { startTracer } = require('@throughline/tracer') as typeof Tracer;
  const onTrace: Tracer.TracerOptions['onTrace'] = (trace) =>
    send({ trace: { ...trace, cwd: process.cwd() } });
  return startTracer({ when: createMatcher(only), keys, onTrace }).stop;
}
