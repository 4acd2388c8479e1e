// Calls through node:http and node:https, and so through axios, got and the like. Each redirect is a new request.
import { errorMonitor } from 'node:events';
import type { ClientRequest, IncomingMessage, RequestOptions } from 'node:http';
import { patch, reportMoved, RUNTIME, storage, type ClientSpan } from '@throughline/core/internal';
import { announceCall, isTimeout, type EndCall } from './call-end';
import { captureCaller, runAsCaller, type Caller } from './caller';
import type { Header } from './head-size';
import { addContextHeaders, pairUp, reportHeaderFault, startClientSpan } from './headers';
import type { ClientHooks } from './hooks';
import { findDestination } from './node-destination';
import { findListing, registry } from './registry';

/** Node keeps headers as pairs by name, or takes the caller's array: of pairs, or of names and values in turn. */
type StoredHeaders = Record<string, Header> | readonly unknown[] | null;

interface Request extends ClientRequest {
  readonly res?: IncomingMessage | null;
  _storeHeader(line: string, headers: StoredHeaders): void;
}

interface Agent {
  addRequest(req: Request, options?: RequestOptions, ...more: unknown[]): void;
}

interface NodeCall {
  readonly caller: Caller;
  port?: RequestOptions['port'];
  /** A proxy agent writes the head again when it gets a socket. That is still one call, with one span. */
  started?: boolean;
  span?: ClientSpan;
  /** Set when the caller destroys the request, and says whether it did so at a timeout. */
  gaveUp?: 'timeout' | 'cancelled';
}

const calls = new WeakMap<object, NodeCall>();

function ensureCall(req: object): NodeCall {
  let call = calls.get(req);
  if (call === undefined) calls.set(req, (call = { caller: captureCaller() }));
  return call;
}

function readStored(stored: StoredHeaders): readonly Header[] {
  if (!Array.isArray(stored)) return Object.values((stored ?? {}) as Record<string, Header>);
  return Array.isArray(stored[0]) ? (stored as Header[]) : pairUp(stored);
}

function wasCancelled({ res }: Request, { gaveUp }: NodeCall): boolean {
  if (gaveUp !== undefined) return gaveUp === 'cancelled';
  // Node destroys a response that the server cut short with ECONNRESET. Any other was destroyed by its reader.
  const error = res?.errored as NodeJS.ErrnoException | null | undefined;
  return res?.destroyed === true && error?.code !== 'ECONNRESET' && !isTimeout(error);
}

// A listener for "response", "error" or "timeout" would change what Node or an agent does when the caller has none.
function watchEnd(req: Request, call: NodeCall, end: EndCall): void {
  if (req.res === undefined) reportMoved("ClientRequest's res", 'client spans have no status code');
  req.once(errorMonitor, (error: unknown) =>
    end({ status: req.res?.statusCode, failed: true, error, cancelled: wasCancelled(req, call) }),
  );
  req.once('close', () => {
    const aborted = req.res !== undefined && !req.res?.complete;
    end({ status: req.res?.statusCode, aborted, failed: false, cancelled: wasCancelled(req, call) });
  });
}

function startCall(req: Request, call: NodeCall, given: readonly Header[]): Header[] | undefined {
  const url = registry.listings.size === 0 ? null : findDestination(req, given, call.port);
  const listing = url && findListing(url);
  if (!call.started) {
    call.started = true;
    call.span = listing ? startClientSpan(given, req.method, url) : undefined;
    const end = announceCall(call.caller.scope, call.span, 0);
    if (end !== undefined) watchEnd(req, call, end);
  }
  const lineBytes = `${req.method} ${req.path} HTTP/1.1\r\n`.length;
  return listing ? addContextHeaders(given, listing, call.span?.ids, lineBytes) : undefined;
}

/** The request's headers with ours added, or `undefined` if it gets none. */
function prepareHead(req: Request, stored: StoredHeaders): Header[] | undefined {
  if (req.method === 'CONNECT') return undefined;
  try {
    const call = ensureCall(req);
    return runAsCaller(call.caller, startCall, undefined, [req, call, readStored(stored)]);
  } catch (error) {
    reportHeaderFault(error);
    return undefined;
  }
}

/** Our headers go to the wire alone, not through `setHeader()`: a client may copy `getHeaders()` to the next hop. */
function patchHead(prototype: Request): () => void {
  return patch(prototype, '_storeHeader', (storeHeader) => {
    return function (this: Request, line, stored) {
      storeHeader.call(this, line, prepareHead(this, stored) ?? stored);
    };
  });
}

/** The public way, for when `_storeHeader` is missing. */
function patchWrites(prototype: Request): Array<() => void> {
  if (RUNTIME === 'node')
    reportMoved("ClientRequest's _storeHeader", 'calls with Expect or an array of headers get none of ours');
  function setOurHeaders(req: Request): void {
    const given = req.getRawHeaderNames().map((name): Header => [name, req.getHeader(name)]);
    const headers = prepareHead(req, given);
    if (headers === undefined) return;
    for (const header of given) if (!headers.includes(header)) req.removeHeader(header[0]);
    for (const [name, value] of headers) req.setHeader(name, value as string);
  }
  const methods = prototype as unknown as Record<string, (this: Request, ...args: unknown[]) => unknown>;
  return ['write', 'end', 'flushHeaders'].map((name) =>
    patch(methods, name, (method) => {
      return function (...args) {
        if (!this.headersSent) setOurHeaders(this);
        return method.apply(this, args);
      };
    }),
  );
}

function patchAgent(prototype: Agent): Array<() => void> {
  if (typeof prototype.addRequest !== 'function') {
    if (RUNTIME === 'node')
      reportMoved("Agent's addRequest", 'calls that set their own Host header get none of ours');
    return [];
  }
  return [
    patch(prototype, 'addRequest', (addRequest) => {
      return function (this: Agent, req, ...args) {
        // An agent may hand the request to another, with the port of its proxy.
        ensureCall(req).port ??= args[0]?.port;
        return addRequest.call(this, req, ...args);
      };
    }),
  ];
}

function patchDestroy(prototype: Request): () => void {
  return patch(prototype, 'destroy', (destroy) => {
    return function (this: Request, ...args) {
      const call = calls.get(this);
      if (call !== undefined && !this.destroyed) call.gaveUp = isTimeout(args[0]) ? 'timeout' : 'cancelled';
      return destroy.apply(this, args);
    };
  });
}

/**
 * A request that waited for a socket may fail from the code of the one before it, and clients retry from its events.
 * So those run in its maker's context.
 */
function patchEmit(prototype: Request): () => void {
  return patch(prototype, 'emit', (emit) => {
    return function (this: Request, ...args: Parameters<typeof emit>) {
      const call = calls.get(this);
      if (call === undefined) return emit.apply(this, args);
      const wasOpen = call.gaveUp === undefined;
      const heard =
        call.caller.scope === storage.getStore()
          ? emit.apply(this, args)
          : runAsCaller(call.caller, emit, this, args);
      // Node does not end a request at its timeout: the caller's listener does, and often with no error.
      if (args[0] === 'timeout' && wasOpen && call.gaveUp !== undefined) call.gaveUp = 'timeout';
      return heard;
    };
  });
}

export function hookNodeClient(): ClientHooks {
  const { Agent, ClientRequest } = process.getBuiltinModule('node:http');
  const prototype = ClientRequest.prototype as Request;
  return {
    onEmitter(emitter) {
      if (emitter instanceof ClientRequest) ensureCall(emitter);
    },
    undo: [
      ...(typeof prototype._storeHeader === 'function' ? [patchHead(prototype)] : patchWrites(prototype)),
      ...patchAgent(Agent.prototype as unknown as Agent),
      patchDestroy(prototype),
      patchEmit(prototype),
    ],
  };
}
