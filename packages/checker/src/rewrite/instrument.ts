import type { SourceMapping } from 'node:module';
import type { Node, Program } from '@babel/types';
import { isUserFile, mapPosition, resolveSource, type LoadedMap } from '@throughline/probe';
import { findSources, isOnlyCompared, testsCall } from './dataflow';
import { describeResult, hasResultHook, planExpressions } from './expressions';
import { aroundNode, insertionsFor, LAYER, type Insertion } from './insertions';
import type { Planner } from './planner';
import type { OpenFile, SiteDetails, SiteRow } from './protocol';
import { captureDistance, findScope, isPolling, listBound, survey, type Surveyed } from './survey';
import { isMember } from './syntax';

export interface Instrumentation {
  readonly functions: readonly Surveyed[];
  readonly insertions: Insertion[];
  /** The arguments that the file's header passes to the checker. */
  readonly table: Parameters<OpenFile>;
}

const HANDLER_PARAMETER = /^_?(?:res|response|reply|next|ctx)$/;

/** A compiler's own helpers have no mapping, and a library in a bundle maps into node_modules. */
function mapsToUserFile({ loc }: Node, loaded: LoadedMap): boolean {
  const { start, end } = loc!;
  const last: Partial<SourceMapping> = loaded.map.findEntry(end.line - 1, end.column - 1);
  const { generatedLine = -1, generatedColumn = 0, originalSource = '' } = last;
  const isInside = (generatedLine - (start.line - 1) || generatedColumn - start.column) >= 0;
  return isInside && originalSource !== '' && isUserFile(resolveSource(loaded, originalSource));
}

/** The functions that the user wrote, and those around them, such as a bundle's wrapper. */
function selectUserFunctions(functions: readonly Surveyed[], map: LoadedMap): Surveyed[] {
  const selected = new Set(functions.filter(({ node }) => mapsToUserFile(node, map)));
  for (const { parent } of selected) if (parent !== undefined) selected.add(parent);
  return functions.filter((fn) => selected.has(fn));
}

function describeFunction(fn: Surveyed, parent: number | undefined): SiteDetails {
  const { async, generator, params } = fn.node;
  return {
    name: generator ? fn.name : undefined,
    parent,
    captureDistance: captureDistance(fn) || undefined,
    isLeaf: !fn.hasClosures && !async && !generator,
    isHandler: params.some((param) => 'name' in param && HANDLER_PARAMETER.test(param.name)),
    isGenerator: generator,
    testsCall: testsCall(fn),
  };
}

/** Whether a variable can change under a function: another function assigns to it, or another module may. */
function findMutable(
  program: Program,
  functions: readonly Surveyed[],
): (name: string, fn: Surveyed) => boolean {
  const imported = program.body.flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []));
  const names = imported.filter(({ type }) => type === 'ImportSpecifier').map(({ local }) => local.name);
  const byScope = new Map<Surveyed | undefined, Set<string>>([[undefined, new Set(names)]]);
  for (const fn of functions)
    for (const { node } of fn.occurrences) {
      if (node.type !== 'AssignmentExpression' || node.left.type !== 'Identifier') continue;
      const scope = findScope(fn, node.left.name);
      if (scope !== fn) byScope.set(scope, (byScope.get(scope) ?? new Set<string>()).add(node.left.name));
    }
  return (name, fn) => byScope.get(findScope(fn, name))?.has(name) ?? false;
}

/** What to insert so that a file reports to the checker. Each name in the inserted text starts with `prefix`. */
export function instrument(
  program: Program,
  file: string,
  map: LoadedMap | undefined,
  prefix: string,
): Instrumentation {
  const functions = survey(program);
  const isMutable = findMutable(program, functions);
  const files = new Map<string, number>();
  const rows: SiteRow[] = [];
  const insertions: Insertion[] = [];
  const functionRows = new Map<Node, number>();
  /** The rows of the calls and waits whose values the checker sees. */
  const producers = new Map<Node, number>();

  function setDetails(site: number, details: SiteDetails): void {
    const given = Object.entries(details).filter(([, value]) => value !== undefined && value !== false);
    if (given.length > 0) rows[site]![2] = Object.fromEntries(given);
  }

  function addSite({ loc }: Node, details: SiteDetails = {}): number {
    const written = mapPosition(map, { file, line: loc!.start.line, column: loc!.start.column + 1 });
    if (!files.has(written.file)) files.set(written.file, files.size);
    const site = rows.push([files.get(written.file)!, written.line]) - 1;
    setDetails(site, details);
    return site;
  }

  function instrumentFunction(fn: Surveyed): void {
    const call = prefix + fn.depth;
    function sources(expression: Node, self?: Node): SiteDetails['sources'] {
      const found = findSources(expression, fn, producers, self);
      return found.length > 0 ? found : undefined;
    }
    const plan: Planner = {
      fn,
      addSite,
      sources,
      wrap: (node, hook, site) =>
        void insertions.push(...aroundNode(node, ` ${call}.${hook}(${site},`, ')', LAYER.use)),
      variable(name) {
        const scope = findScope(fn, name);
        return { name, scope: scope && fn.depth - scope.depth };
      },
      isState: (node, within) =>
        node.type === 'Identifier'
          ? isMutable(node.name, within)
          : isMember(node) && node.object.type === 'ThisExpression',
    };

    const own = addSite(fn.node, describeFunction(fn, fn.parent && functionRows.get(fn.parent.node)));
    functionRows.set(fn.node, own);
    const results = fn.occurrences.filter(hasResultHook);
    for (const node of [...fn.waits, ...results.map((result) => result.node)])
      producers.set(node, addSite(node));
    for (const wait of fn.waits)
      if (wait.type !== 'ForOfStatement')
        setDetails(producers.get(wait)!, { sources: sources(wait, wait), isPolling: isPolling(wait, fn) });
    for (const result of results) {
      const { node } = result;
      const [details, root] = describeResult(result);
      setDetails(producers.get(node)!, { ...details, sources: sources(node, node) });
      const after = root === undefined ? ')' : `,${root})`;
      insertions.push(...aroundNode(node, ` ${call}.result(${producers.get(node)},`, after, LAYER.value));
    }
    for (const occurrence of fn.occurrences) {
      const { node, parent, role } = occurrence;
      if (node.type !== 'Identifier' || role === 'target' || role === 'callee' || !isMutable(node.name, fn))
        continue;
      if (isOnlyCompared(occurrence, fn)) continue;
      const key =
        parent.type === 'ObjectProperty' && parent.shorthand ? `[${JSON.stringify(node.name)}]:` : '';
      insertions.push(
        ...aroundNode(
          node,
          `${key} ${call}.load(${addSite(node, plan.variable(node.name))},`,
          ')',
          LAYER.value,
        ),
      );
    }
    for (const target of listBound(fn)) plan.wrap(target, 'binding', addSite(target));
    planExpressions(plan);
    insertions.push(...insertionsFor(fn, prefix, own, producers));
  }

  for (const fn of map === undefined ? functions : selectUserFunctions(functions, map))
    instrumentFunction(fn);
  return { functions, insertions, table: [prefix, [...files.keys()], JSON.stringify(rows)] };
}
