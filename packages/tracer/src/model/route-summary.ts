import { formatLocation, type SourceLocation } from '@throughline/probe/model';
import type { Trace } from './trace-file';
import { traceTitle, walkRows, type Tree } from './tree';

/** Further routes are counted together, so that paths made up by clients cannot fill the memory. */
const MAX_ROUTES = 1000;
const OTHER_ROUTES = 'other routes';

/** The requests of one route, or the jobs of one name. Times are milliseconds. */
export interface RouteSummary {
  readonly name: string;
  readonly count: number;
  readonly p50: number;
  readonly p99: number;
  /** The means. */
  readonly running: number;
  readonly waiting: number;
  /** The line at which the critical paths waited longest, and its share of their waiting, from 0 to 1. */
  readonly mostWaited: (SourceLocation & { readonly label: string; readonly share: number }) | undefined;
}

interface Totals {
  readonly durations: number[];
  running: number;
  waiting: number;
  readonly lines: Map<string, SourceLocation & { label: string; waited: number }>;
}

/** A request that matched no route goes by its path, in which the parts with a digit are taken for ids. */
function routeName(trace: Trace): string {
  const title = traceTitle(trace);
  const isPath = trace.path !== undefined && title.endsWith(` ${trace.path}`);
  return isPath ? title.replace(/(?<=\/)(?:\d+|(?=[^/]*\d)[\da-f-]{16,})(?=\/|$)/gi, ':id') : title;
}

function summarise([name, { durations, running, waiting, lines }]: [string, Totals]): RouteSummary {
  const count = durations.length;
  const sorted = Float64Array.from(durations).sort();
  const percentile = (share: number): number => sorted[Math.ceil(share * count) - 1]!;
  const [longest] = [...lines.values()].sort((a, b) => b.waited - a.waited);
  return {
    name,
    count,
    p50: percentile(0.5),
    p99: percentile(0.99),
    running: running / count,
    waiting: waiting / count,
    mostWaited: longest && { ...longest, share: Math.min(1, longest.waited / waiting) },
  };
}

/** Sums trees up by route, and keeps none of them. `routes()` gives those that took most time first. */
export function createRouteSummary(): { add(tree: Tree): void; routes(): RouteSummary[] } {
  const byRoute = new Map<string, Totals>();
  return {
    add({ trace, running, waiting, rows }): void {
      let name = routeName(trace);
      if (byRoute.size >= MAX_ROUTES && !byRoute.has(name)) name = OTHER_ROUTES;
      if (!byRoute.has(name)) byRoute.set(name, { durations: [], running: 0, waiting: 0, lines: new Map() });
      const totals = byRoute.get(name)!;
      totals.durations.push(trace.duration);
      totals.running += running;
      totals.waiting += waiting;
      for (const { row } of walkRows(rows)) {
        const { file, line, criticalWait } = row;
        if (criticalWait === 0) continue;
        const label = row.operation ?? row.label;
        const key = `${formatLocation(row)} ${row.operation ?? (file === null ? label : '')}`;
        if (!totals.lines.has(key)) totals.lines.set(key, { file, line, label, waited: 0 });
        totals.lines.get(key)!.waited += criticalWait;
      }
    },
    routes: () =>
      Array.from(byRoute, summarise).sort(
        (a, b) => b.count * (b.running + b.waiting) - a.count * (a.running + a.waiting),
      ),
  };
}
