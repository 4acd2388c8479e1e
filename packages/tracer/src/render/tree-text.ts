import { printable } from '@throughline/core/internal';
import { clip, pad, paint, printableLocation, displayWidth, wrap, type Terminal } from '@throughline/probe';
import { foldedNote, rowNotes, walkRows, type Tree } from '../model/tree';
import { headingLines, milliseconds, warningLines } from './heading';

const MAX_ROWS = 200;
/** Deeper rows are indented no further, and give their depth. */
const MAX_INDENT = 10;
const LONGEST_LABEL = 80;
const LONGEST_PLACE = 40;
const SHORTEST_PLACE = 12;
const SHORTEST_NOTES = 'poll, thread pool'.length;
const CRITICAL = '*';

interface Line {
  readonly label: string;
  readonly place: string;
  readonly times: readonly string[];
  /** The same notes from longest to shortest. The first that fits is shown. */
  readonly notes: readonly string[];
  /** What it waits for, and the lines of the tree that pass that on its left. */
  readonly operation?: readonly [indent: string, text: string];
  readonly critical: boolean;
  readonly warns: boolean;
}

const HEADER: Line = {
  label: '',
  place: '',
  times: ['init', 'before', 'after', 'wait'],
  notes: ['phase'],
  critical: false,
  warns: false,
};

function buildLines({ rows, trace }: Tree, terminal: Terminal): { lines: Line[]; more: number } {
  const lines: Line[] = [];
  const rails: string[] = [];
  let more = 0;
  for (const { row, depth, last } of walkRows(rows)) {
    if (lines.length === MAX_ROWS) {
      more++;
      continue;
    }
    const indent = rails.slice(0, Math.min(depth, MAX_INDENT)).join('');
    rails[depth] = last ? '   ' : '│  ';
    const branch = `${indent}${last ? '└─' : '├─'} ${depth > MAX_INDENT ? `(${depth + 1}) ` : ''}`;
    lines.push({
      label: `${branch}${printable(row.label)}${row.count > 1 ? ` ×${row.count}` : ''}`,
      place: printableLocation(terminal, row.file, row.line),
      times: [row.init, row.before, row.after, row.wait].map((time) =>
        time === undefined ? '-' : milliseconds(time),
      ),
      notes: [
        [...rowNotes(row, trace), foldedNote(row)],
        rowNotes(row, trace),
        rowNotes(row, trace, true),
      ].map((notes) => printable(notes.filter(Boolean).join(', '))),
      operation:
        row.operation === undefined
          ? undefined
          : [`${indent}${rails[depth]}${row.children.length > 0 ? '│  ' : '   '}`, printable(row.operation)],
      critical: row.critical,
      warns: row.outlives || row.marks.length > 0,
    });
  }
  return { lines, more };
}

function fitNotes(notes: readonly string[], width: number): string {
  return notes.find((text) => displayWidth(text) <= width) ?? clip(notes.at(-1)!, width);
}

function layOut(lines: readonly Line[], terminal: Terminal): string[] {
  const widest = (text: (line: Line) => string): number =>
    Math.max(...lines.map((line) => displayWidth(text(line))));
  const timeWidths = HEADER.times.map((_, column) => widest(({ times }) => times[column]!));
  const fixed = timeWidths.reduce((sum, width) => sum + width + 2, 2) + ` ${CRITICAL} `.length;
  const room = terminal.width - fixed - SHORTEST_NOTES;
  const wantedLabel = Math.min(
    LONGEST_LABEL,
    widest(({ label }) => label),
  );
  const wantedPlace = Math.min(
    LONGEST_PLACE,
    widest(({ place }) => place),
  );
  const placeWidth = Math.min(wantedPlace, Math.max(SHORTEST_PLACE, room - wantedLabel));
  const labelWidth = Math.min(wantedLabel, Math.max(SHORTEST_PLACE, room - placeWidth));

  return lines.flatMap((line) => {
    const columns = [
      pad(clip(line.label, labelWidth), labelWidth),
      pad(clip(line.place, placeWidth, 'start'), placeWidth),
      ...line.times.map((time, column) => time.padStart(timeWidths[column]!)),
    ];
    const start = clip(`${columns.join('  ')} ${line.critical ? CRITICAL : ' '} `, terminal.width);
    const notes = fitNotes(line.notes, terminal.width - displayWidth(start));
    if (line === HEADER) return paint(terminal, 'dim', start + notes);
    const styled = line.critical ? paint(terminal, 'cyan', start) : start;
    const text = (styled + paint(terminal, line.warns ? 'yellow' : 'dim', notes)).trimEnd();
    if (line.operation === undefined) return text;
    const [indent, operation] = line.operation;
    const fits = displayWidth(`${start}${notes}  ${operation}`) <= terminal.width;
    return fits ? `${text}  ${operation}` : [text, clip(indent + operation, terminal.width)];
  });
}

export function renderTree(tree: Tree, terminal: Terminal): string {
  const { lines, more } = buildLines(tree, terminal);
  const elsewhere = foldedNote(tree);
  const legend = [
    more > 0 && `${more} more rows are in the trace file`,
    lines.some(({ critical }) => critical) && `${CRITICAL} critical path`,
    lines.length === 0 ? 'no async work of its own' : undefined,
    elsewhere && `${elsewhere} outside any row`,
  ].filter(Boolean);
  return [
    ...headingLines(tree, terminal),
    ...(lines.length === 0 ? [] : layOut([HEADER, ...lines], terminal)),
    ...(legend.length === 0 ? [] : wrap(terminal, legend.join('; '))).map((line) =>
      paint(terminal, 'dim', line),
    ),
    ...warningLines(tree, terminal),
  ].join('\n');
}
