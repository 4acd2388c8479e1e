import { printable } from '@throughline/core/internal';
import { clip, printableLocation, type Terminal } from '@throughline/probe';
import type { Resource } from '../model/trace-file';
import type { Tree } from '../model/tree';
import { headingLines, warningLines } from './heading';

interface HookCall {
  readonly time: number;
  readonly hook: 'INIT' | 'BEFORE' | 'AFTER';
  readonly resource: Resource;
  readonly detail: string;
}

/** Every INIT, BEFORE and AFTER, in order, with nothing folded. */
export function renderRaw(tree: Tree, terminal: Terminal): string {
  const calls = tree.trace.resources.flatMap((resource): HookCall[] => {
    const { init, name, file, line, runs, operation = '' } = resource;
    const detail = `${printable(name)}  ${printableLocation(terminal, file, line)}  ${printable(operation)}`;
    return [
      { time: init, hook: 'INIT', resource, detail },
      ...runs.flatMap(({ before, after, phase }): HookCall[] => [
        { time: before, hook: 'BEFORE', resource, detail: printable(phase) },
        { time: after, hook: 'AFTER', resource, detail: '' },
      ]),
    ];
  });
  const lines = calls
    .sort((a, b) => a.time - b.time)
    .map(({ time, hook, resource: { type, id, trigger }, detail }) => {
      const ids = `${printable(type)} id ${id} trigger ${trigger}`;
      return clip(
        `${time.toFixed(3).padStart(9)}  ${hook.padEnd(6)}  ${ids}  ${detail}`.trimEnd(),
        terminal.width,
      );
    });
  return [...headingLines(tree, terminal), ...lines, ...warningLines(tree, terminal)].join('\n');
}
