// When a request is over, and whether its client got the whole response.
import type { EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { patch, reportMoved, RUNTIME } from '@throughline/core/internal';
import type { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';

type Emit = EventEmitter['emit'];

const STATUS_LINE = /^HTTP\/1\.\d (\d{3})/;

/** Private to Node, and far cheaper than `bytesWritten`. */
function bytesSentOn(socket: Duplex): number {
  return (socket as Duplex & { _bytesDispatched: number })._bytesDispatched;
}

function isHttp2(res: NodeResponse): res is Http2ServerResponse {
  return 'stream' in res && res.req.httpVersionMajor === 2;
}

/** A client that has all that Content-Length promised may hang up before the stream behind `res` has ended. */
function wasWhollySent({ bytesBefore }: Exchange, res: NodeResponse): boolean {
  const { socket } = res;
  if (isHttp2(res) || !res.headersSent || !socket?.readableEnded || socket.errored) return false;
  const { _header: head, _contentLength: length } = res as {
    _header?: unknown;
    _contentLength?: number | null;
  };
  const sent = bytesSentOn(socket) - bytesBefore;
  if (typeof head === 'string' && length !== undefined && !Number.isNaN(sent))
    return length !== null && sent === head.length + length;
  if (RUNTIME === 'node' && socket instanceof Socket) {
    reportMoved(
      "Node's count of a response's bytes",
      'a client that hangs up with the whole body, before res.end(), counts as an abort',
    );
  }
  return false;
}

/** Read at the first response, so that importing this package does not load `node:http`. */
let reasonPhrases: NodeJS.Dict<string> | undefined;

/** An app may assign `statusCode` after the head has gone. On HTTP/1 the reason phrase then no longer fits it. */
function readSentStatus(res: NodeResponse): number {
  if (isHttp2(res)) return Number(res.stream.sentHeaders?.[':status'] ?? res.statusCode);
  const { statusCode, statusMessage } = res;
  reasonPhrases ??= process.getBuiltinModule('node:http').STATUS_CODES;
  if (statusMessage === reasonPhrases[statusCode]) return statusCode;
  return Number(STATUS_LINE.exec(String((res as { _header?: unknown })._header))?.[1] ?? statusCode);
}

function endExchange(exchange: Exchange, res: NodeResponse, aborted: boolean): void {
  exchange.end(res.headersSent ? readSentStatus(res) : undefined, aborted);
}

/** `finish` alone proves nothing: HTTP/2 always emits it, and so does HTTP/1 when a client leaves in mid-body. */
export function emitFinish(exchange: Exchange, res: NodeResponse, emit: Emit, args: unknown[]): boolean {
  if (isHttp2(res)) {
    const { aborted, rstCode, writableFinished } = res.stream;
    exchange.responseComplete = writableFinished && !aborted && !rstCode;
    return Reflect.apply(emit, res, args);
  }
  const { socket } = res;
  exchange.responseComplete = !socket?.errored && !socket?.destroyed;
  const heard = Reflect.apply(emit, res, args);
  // Node's server has now taken the socket back, and `close` follows. With no server, as under Lambda, it never does.
  const closeFollows = socket != null && res.socket === null;
  if (!closeFollows && exchange.responseComplete) endExchange(exchange, res, false);
  return heard;
}

/** The signal aborts before the `close` listeners run, and the request ends after them. */
export function emitClose(exchange: Exchange, res: NodeResponse, emit?: Emit, args: unknown[] = []): boolean {
  const aborted = !exchange.responseComplete && !wasWhollySent(exchange, res);
  if (aborted) exchange.abort();
  try {
    return emit !== undefined && Reflect.apply(emit, res, args);
  } finally {
    endExchange(exchange, res, aborted);
  }
}

/** Ends a request whose `res` does not say that it is over. */
function closeSilently(exchange: Exchange, res: NodeResponse): void {
  exchange.resume(emitClose, undefined, [exchange, res]);
}

// One listener for each socket, however many responses are pipelined on it.
const waitingOnSocket = new WeakMap<Duplex, Set<() => void>>();

/** A response that has no socket yet gets no `close` when the connection goes. Returns a way to stop watching. */
function closeWithSocket(exchange: Exchange, socket: Duplex, res: NodeResponse): () => void {
  const waiting = waitingOnSocket.get(socket) ?? watchSocket(socket);
  const close = (): void => closeSilently(exchange, res);
  waiting.add(close);
  return () => waiting.delete(close);
}

function watchSocket(socket: Duplex): Set<() => void> {
  const waiting = new Set<() => void>();
  waitingOnSocket.set(socket, waiting);
  socket.once('close', () => {
    for (const close of waiting) close();
  });
  return waiting;
}

/** `upgrade` is private, and an injected request lacks it. With no `upgrade` listener, a server ignores the header. */
function isUpgrade(
  req: NodeRequest & { upgrade?: boolean | null },
  socket: Duplex & { server?: EventEmitter },
): boolean {
  return req.upgrade ?? (req.headers.upgrade !== undefined && socket.server?.listenerCount('upgrade') !== 0);
}

/** An upgrade is handed over when something other than `res` answers on the socket, or starts to read from it. */
function endAtHandover(exchange: Exchange, socket: Duplex, res: NodeResponse): void {
  // A WebSocket server's `connection` event comes after the handover.
  if (socket.listenerCount('data') > 0) return exchange.end(101, false);
  const stopWatchingSocket = closeWithSocket(exchange, socket, res);
  const stopWatchingWrites = patch(socket, 'write', watchWrites);
  socket.on('newListener', onNewListener);

  function handOver(status: number): void {
    stopWatchingWrites();
    stopWatchingSocket();
    socket.off('newListener', onNewListener);
    exchange.end(status, false);
  }
  function onNewListener(event: string): void {
    if (event === 'data' || event === 'readable') handOver(101);
  }
  function watchWrites(write: Duplex['write']): Duplex['write'] {
    return function (this: Duplex, ...args: unknown[]): boolean {
      const status = STATUS_LINE.exec(String(args[0]))?.[1];
      if (status !== undefined && !res.headersSent) handOver(Number(status));
      return Reflect.apply(write, this, args);
    };
  }
}

/** A slow middleware before ours kept the request until it was over. */
function closeLate(exchange: Exchange, res: NodeResponse): void {
  exchange.responseComplete = res.writableFinished;
  emitClose(exchange, res);
}

function watchHttp2(exchange: Exchange, { method, stream }: Http2ServerRequest, res: NodeResponse): void {
  if (stream.destroyed) return closeLate(exchange, res);
  if (method !== 'HEAD') return;
  // The answer to HEAD is complete with its head, but `res` closes only at `end()`, which a piped body never calls.
  stream.once('close', () => {
    exchange.responseComplete = stream.headersSent && !stream.rstCode;
    closeSilently(exchange, res);
  });
}

/** Covers the requests whose `res` will never emit `close`, or not in time. */
export function watchForEnd(exchange: Exchange, req: NodeRequest, res: NodeResponse): void {
  if ('stream' in req && req.httpVersionMajor === 2) return watchHttp2(exchange, req, res);
  // A request that a test or a Lambda adapter makes may have a plain object for a socket, or none.
  const socket = req.socket ?? res.socket;
  if (typeof socket?.once !== 'function') return;
  exchange.bytesBefore = bytesSentOn(socket);
  if (socket.destroyed || (res as ServerResponse).closed) closeLate(exchange, res);
  else if (isUpgrade(req, socket)) endAtHandover(exchange, socket, res);
  else if (res.socket === null) res.once('socket', closeWithSocket(exchange, socket, res));
}
