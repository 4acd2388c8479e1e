import { formatLocation } from '@throughline/probe/model';
import type { ProfileFrame } from './profile-file';

export interface FrameTable {
  readonly frames: readonly ProfileFrame[];
  /** The index of this frame. It is added if it is new. */
  intern(frame: ProfileFrame): number;
}

export function createFrameTable(): FrameTable {
  const frames: ProfileFrame[] = [];
  const indexes = new Map<string, number>();
  return {
    frames,
    intern(frame): number {
      const key = [frame.parent, frame.line, frame.functionLine, frame.name, frame.file].join('\0');
      if (!indexes.has(key)) indexes.set(key, frames.push(frame) - 1);
      return indexes.get(key)!;
    },
  };
}

/** A frame and its callers, innermost first. */
export function listStack(frames: readonly ProfileFrame[], innermost: number | null): ProfileFrame[] {
  const stack: ProfileFrame[] = [];
  for (let index = innermost; index !== null; index = frames[index]!.parent) stack.push(frames[index]!);
  return stack;
}

/** `src/report.js:12` or, in a library, `express/lib/router.js:40`. */
export function shortLocation(file: string, line: number, cwd: string): string {
  return formatLocation({ file: file.replace(/^.*[\\/]node_modules[\\/]/s, ''), line }, cwd);
}

export function functionName({ name }: Pick<ProfileFrame, 'name'>): string {
  return name || '(anonymous)';
}
