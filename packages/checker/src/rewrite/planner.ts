import type { Node } from '@babel/types';
import type { SiteDetails, ValueHook } from './protocol';
import type { Surveyed } from './survey';

/** What the code that chooses one function's hooks works with. */
export interface Planner {
  readonly fn: Surveyed;
  /** Adds a row to the file's table, and gives its index. */
  addSite(node: Node, details?: SiteDetails): number;
  /** Passes the value of `node` through a hook, on behalf of the code around it. */
  wrap(node: Node, hook: ValueHook, site: number): void;
  /** The calls and waits that go into an expression. */
  sources(expression: Node): SiteDetails['sources'];
  /** Where a variable that this function uses is declared. */
  variable(name: string): Pick<SiteDetails, 'name' | 'scope'>;
  /** Whether a node is a field of `this`, or a variable that a function other than its own assigns to. */
  readonly isState: (node: Node, within: Surveyed) => boolean;
}
