import type { VNode } from 'preact';
import {
  formatPercent,
  functionName,
  shareTitle,
  shortLocation,
  sumLines,
  type Share,
} from '@throughline/profiler/model';
import { formatDuration } from '../format';
import { choose, type Filter } from './filters';

const LINES_SHOWN = 20;

interface TableProps {
  readonly shares: readonly Share[];
  /** The whole profile's busy time. */
  readonly busy: number;
}

function Head({ names }: { names: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th>{name}</th>
        ))}
      </tr>
    </thead>
  );
}

export function GroupTable({ shares, busy, filters }: TableProps & { filters: readonly Filter[] }): VNode {
  const showOnly = (share: Share): void =>
    choose(Object.fromEntries(filters.map((filter) => [filter.param, filter.read(share)])));
  return (
    <table aria-label="Groups">
      <Head names={['Group', 'CPU', 'Share', 'Requests', 'p50', 'p99']} />
      <tbody>
        {shares.map((share) => (
          <tr>
            <td>
              <button class="plain" title="Show this group alone" onClick={() => showOnly(share)}>
                {shareTitle(share)}
              </button>
            </td>
            <td>{formatDuration(share.cpu)}</td>
            <td>{formatPercent(share.cpu, busy)}</td>
            <td>{share.requests?.toLocaleString('en')}</td>
            {[share.p50, share.p99].map((duration) => (
              <td>{typeof duration === 'number' && formatDuration(duration)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LineTable({ shares, busy, cwd }: TableProps & { cwd: string }): VNode {
  const lines = sumLines(shares.flatMap((share) => share.lines));
  return (
    <table aria-label="Lines">
      <Head names={['Line', 'CPU', 'Share']} />
      <tbody>
        {lines.slice(0, LINES_SHOWN).map((line) => (
          <tr>
            <td>
              <span class="location" title={line.file}>
                {shortLocation(line.file, line.line, cwd)}
              </span>{' '}
              {functionName(line)}
            </td>
            <td>{formatDuration(line.cpu)}</td>
            <td>{formatPercent(line.cpu, busy)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
