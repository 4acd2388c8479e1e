export interface SourceLocation {
  file: string | null;
  line: number | null;
}

/** Works on the paths of any system, as a trace may come from another machine. */
export function relativePath(file: string, cwd: string = ''): string {
  const inside = cwd !== '' && file.startsWith(cwd) && /[\\/]/.test(file.charAt(cwd.length));
  return inside ? file.slice(cwd.length + 1) : file;
}

/** `src/orders.js:14`, or nothing where no code of the user's was on the stack. */
export function formatLocation({ file, line }: SourceLocation, cwd?: string): string {
  return file === null ? '' : `${relativePath(file, cwd)}${line === null ? '' : `:${line}`}`;
}
