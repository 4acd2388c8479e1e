import { printable } from '@throughline/core/internal';
import { clip, displayWidth, pad, paint, printableLocation, type Terminal } from '@throughline/probe';
import type { RouteSummary } from '../model/route-summary';
import { milliseconds } from './heading';

const MAX_ROUTES = 50;
const LONGEST_NAME = 60;
const HEADER = ['route', 'count', 'p50', 'p99', 'running', 'waiting', 'waited most at'];

function routeCells(route: RouteSummary, terminal: Terminal): string[] {
  const { name, count, p50, p99, running, waiting, mostWaited: most } = route;
  const waited = most && [
    printableLocation(terminal, most.file, most.line),
    `${Math.round(most.share * 100)}%`,
    printable(most.label),
  ];
  return [
    clip(printable(name), Math.min(LONGEST_NAME, terminal.width / 3)),
    String(count),
    ...[p50, p99, running, waiting].map(milliseconds),
    waited?.join('  ').trim() ?? '',
  ];
}

/** A table with a line for each route. */
export function renderRoutes(routes: readonly RouteSummary[], terminal: Terminal): string {
  const table = [HEADER, ...routes.slice(0, MAX_ROUTES).map((route) => routeCells(route, terminal))];
  const widths = HEADER.map((_, column) => Math.max(...table.map((cells) => displayWidth(cells[column]!))));
  const [header, ...lines] = table.map(([name, ...cells]) => {
    const numbers = cells.slice(0, -1).map((cell, column) => cell.padStart(widths[column + 1]!));
    return clip([pad(name!, widths[0]!), ...numbers, cells.at(-1)].join('  ').trimEnd(), terminal.width);
  });
  const more = routes.length > MAX_ROUTES ? `; ${routes.length - MAX_ROUTES} more routes took less time` : '';
  const legend = clip(`milliseconds; running and waiting are means${more}`, terminal.width);
  return [paint(terminal, 'bold', header!), ...lines, paint(terminal, 'dim', legend)].join('\n');
}
