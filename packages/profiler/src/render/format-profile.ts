import { printable } from '@throughline/core/internal';
import { clip, displayWidth, paint, PLAIN, wrap, type Terminal } from '@throughline/probe';
import { functionName, shortLocation } from '../model/frames';
import type { Profile } from '../model/profile-file';
import { formatPercent, listShares, shareTitle, sumCpu, type Share } from '../model/shares';

const GROUPS_SHOWN = 20;
const LINES_SHOWN = 3;
/** A line is shown if it has this much of the busy time. */
const SMALLEST_LINE = 0.01;
const HEADINGS = ['cpu', 'share', 'requests', 'p50', 'p99'];

export type FormatProfileOptions = Partial<Terminal>;

function formatTime(milliseconds: number | null | undefined): string {
  if (milliseconds === undefined || milliseconds === null) return '';
  return milliseconds >= 10_000 ? `${(milliseconds / 1000).toFixed(1)} s` : `${milliseconds.toFixed(1)} ms`;
}

function describeTotals({ duration, threads, idle }: Profile, busy: number): string {
  const subject = threads === 1 ? formatTime(duration) : `${formatTime(duration)} on ${threads} threads`;
  return `Profile of ${subject}: ${formatTime(busy)} busy, ${formatTime(idle)} idle`;
}

function listNotes({ groups, estimated, unattributed }: Profile, busy: number): string[] {
  const notes: string[] = [];
  if (groups.length === 0) notes.push('No request or job with a context ran.');
  if (estimated + unattributed.cpu > busy * SMALLEST_LINE)
    notes.push(
      `Not every callback was watched. ${formatPercent(estimated, busy)} of the busy time is put down to ` +
        'the requests that were seen to run the same code just before.',
    );
  return notes;
}

/** The heaviest groups, one row for the rest, and what belongs to no request. */
function chooseShares(profile: Profile): Share[] {
  const shares = listShares(profile);
  const hidden = shares.splice(GROUPS_SHOWN, Math.max(0, profile.groups.length - GROUPS_SHOWN));
  if (hidden.length === 0) return shares;
  const requests = hidden.reduce((total, share) => total + share.requests!, 0);
  const rest = {
    name: `(${hidden.length} more)`,
    keys: {},
    cpu: sumCpu(hidden),
    requests,
    lines: [],
    stacks: [],
  };
  return shares.toSpliced(GROUPS_SHOWN, 0, rest);
}

export function formatProfile(profile: Profile, options?: FormatProfileOptions): string {
  const terminal = { ...PLAIN, cwd: profile.cwd, ...options };
  const shares = chooseShares(profile);
  const busy = sumCpu(shares);
  const amounts = (cpu: number): string[] => [formatTime(cpu), formatPercent(cpu, busy)];
  const rows = shares.flatMap((share) => [
    {
      cells: [
        ...amounts(share.cpu),
        share.requests?.toLocaleString('en') ?? '',
        formatTime(share.p50),
        formatTime(share.p99),
      ],
      text: printable(shareTitle(share)),
      isLine: false,
    },
    ...share.lines
      .slice(0, LINES_SHOWN)
      .filter(({ cpu }) => cpu >= busy * SMALLEST_LINE)
      .map((line) => ({
        cells: amounts(line.cpu),
        text: printable(`${shortLocation(line.file, line.line, terminal.cwd)} ${functionName(line)}`),
        isLine: true,
      })),
  ]);
  rows.unshift({ cells: HEADINGS, text: 'name', isLine: false });

  const widths = HEADINGS.map((_, column) =>
    Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)),
  );
  const table = rows.map(({ cells, text, isLine }) => {
    const numbers = `${widths.map((width, column) => (cells[column] ?? '').padStart(width)).join('  ')}  `;
    const room = terminal.width - displayWidth(numbers);
    // Long text is cut so that its end stays, since the tenant and the line number are there.
    return isLine
      ? paint(terminal, 'dim', `${numbers}  ${clip(text, room - 2, 'start')}`)
      : numbers + clip(text, room, 'start');
  });
  const notes = listNotes(profile, busy).flatMap((note) => ['', ...wrap(terminal, note, '')]);
  return [paint(terminal, 'bold', describeTotals(profile, busy)), '', ...table, ...notes].join('\n');
}
