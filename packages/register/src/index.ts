// The one entry that acts when it is imported: `node --require throughline/register app.js`.
import { discoverExpress } from '@throughline/express/internal';
import { discoverFastify } from '@throughline/fastify/internal';
import {
  registerServers,
  unregisterServers,
  type NodeRequest,
  type RequestContextOptions,
} from '@throughline/http/internal';

/** The functions among these options are given Node's own request, before any framework has seen it. */
export type RegisterOptions = RequestContextOptions<NodeRequest>;

const CALLER = "configure() from 'throughline/register'";

let undo: Array<() => void> = [];

function start(options?: RegisterOptions): void {
  registerServers(CALLER, options);
  if (undo.length === 0) undo = [unregisterServers, discoverExpress(), discoverFastify()];
}

start();

/**
 * Sets the options for every server in the process, in place of any that were set before. They are those of
 * `requestContext()`: by default the id is the sender's `x-request-id` or a new UUID, the response carries it, baggage
 * sets no key, no request is skipped, and there is no deadline.
 *
 * @example
 * ```ts
 * import { configure } from 'throughline/register';
 *
 * configure({ header: 'x-correlation-id', skip: ['/health'] });
 * ```
 */
export function configure(options: RegisterOptions = {}): void {
  start(options);
}

/**
 * Removes the hooks on servers. Requests that are open keep their contexts, and new ones get none.
 *
 * @example
 * ```ts
 * import { stop } from 'throughline/register';
 *
 * stop();
 * ```
 */
export function stop(): void {
  for (const each of undo.splice(0)) each();
}
