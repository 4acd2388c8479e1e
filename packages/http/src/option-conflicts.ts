// Once the server starts each context, a middleware comes too late to choose the id or to skip the request.
// Its options would be ignored, so they are refused, whichever of the two is set up first.
import { isDeepStrictEqual } from 'node:util';
import { getSlot } from '@throughline/core/internal';
import { DEFAULTS, type RequestContextOptions } from './options';

/** Checked options, and the function that was given them. */
interface Given {
  readonly caller: string;
  readonly settings: RequestContextOptions<never>;
}

type Option = keyof Given['settings'];

const state = getSlot('options', 1, () => ({
  server: undefined as Given | undefined,
  /** The latest middleware to set each option. */
  middleware: new Map<Option, Given>(),
  hasMiddleware: false,
}));

function checkOption(option: Option, middleware: Given, server: Given): void {
  const inForce = server.settings[option] ?? (DEFAULTS as Given['settings'])[option];
  if (isDeepStrictEqual(middleware.settings[option], inForce)) return;
  throw new TypeError(
    `${middleware.caller}: the option "${option}" would have no effect, since the server starts each context before any middleware runs.\n` +
      `Fix: move the option to ${server.caller}. Only "setKeys" can stay here.`,
  );
}

export function noteMiddlewareOptions(middleware: Given): void {
  state.hasMiddleware = true;
  const { settings } = middleware;
  // A later middleware does run its `setKeys`.
  const options = (Object.keys(settings) as Option[]).filter(
    (name) => name !== 'setKeys' && settings[name] !== undefined,
  );
  if (state.server !== undefined) for (const option of options) checkOption(option, middleware, state.server);
  for (const option of options) state.middleware.set(option, middleware);
}

export function setServerOptions(server: Given | undefined): void {
  if (server !== undefined)
    for (const [option, middleware] of state.middleware) checkOption(option, middleware, server);
  state.server = server;
}

/** Whether the program gives its requests contexts itself, by a middleware or for all servers. */
export function hasPolicy(): boolean {
  return state.hasMiddleware || state.server !== undefined;
}
