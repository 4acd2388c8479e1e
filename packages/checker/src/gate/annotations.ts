// GitHub's workflow commands, which show a finding on its line of a pull request.
import { printable } from '@throughline/core/internal';
import { toRelativePath } from './baseline';
import type { Verdict } from './verdict';

const COMMANDS = { failing: 'error', allowed: 'warning', note: 'notice' } as const;

function formatCommand(name: string, properties: Record<string, string | number>, lines: string[]): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  const message = lines.map((line) => printable(line).replaceAll('%', '%25')).join('%0A');
  return `::${name} ${list.join(',')}::${message}\n`;
}

/** `root` is the repository's folder. */
export function formatAnnotations({ judged, gaps }: Verdict, root: string): string {
  const findings = judged.flatMap(({ finding, standing }) => {
    if (standing === 'known') return [];
    const { rule, file, line, message, fix, related = [] } = finding;
    const place = file === '' ? undefined : { file: toRelativePath(root, file), line };
    const others = related.map(
      (other) => `${other.label}: ${toRelativePath(root, other.file)}:${other.line}`,
    );
    return formatCommand(COMMANDS[standing], { ...place, title: `throughline ${rule}` }, [
      message,
      ...others,
      `Fix: ${fix}`,
    ]);
  });
  const title = 'throughline check is incomplete';
  return [...findings, ...gaps.map((gap) => formatCommand('error', { title }, [gap]))].join('');
}
