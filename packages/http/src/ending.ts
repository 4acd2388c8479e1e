import type { Duplex } from 'node:stream';
import type { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';

/** `finish` alone proves nothing: HTTP/2 always emits it, and so does HTTP/1 when a client leaves in mid-body. */
export function noteFinish(exchange: Exchange, res: NodeResponse): void {
  if ('stream' in res && res.req.httpVersionMajor === 2) {
    const { aborted, rstCode, writableFinished } = res.stream;
    exchange.responseComplete = writableFinished && !aborted && !rstCode;
  } else {
    const { socket } = res;
    exchange.responseComplete = !socket?.errored && !socket?.destroyed;
  }
}

/** Private to Node, and far cheaper than `bytesWritten`. */
function bytesSentOn(socket: Duplex): number {
  return (socket as Duplex & { _bytesDispatched: number })._bytesDispatched;
}

/** A client that has all that Content-Length promised may hang up before the stream behind `res` has ended. */
function wasWhollySent({ bytesBefore }: Exchange, res: NodeResponse): boolean {
  const { _header: head, _contentLength: length } = res as { _header?: string; _contentLength?: number };
  if (!head || typeof length !== 'number') return false;
  const { socket } = res;
  if (!socket?.readableEnded || socket.errored) return false;
  return bytesSentOn(socket) - bytesBefore === head.length + length;
}

/** The signal aborts before the `close` listeners run, and the request ends after them. */
export function closeExchange(exchange: Exchange, res: NodeResponse, emitClose?: () => boolean): boolean {
  const aborted = !exchange.responseComplete && !wasWhollySent(exchange, res);
  if (aborted) exchange.abort();
  try {
    return emitClose?.() ?? false;
  } finally {
    exchange.end(res.headersSent ? res.statusCode : undefined, aborted);
  }
}

// One listener for each socket, however many responses are pipelined on it.
const waitingOnSocket = new WeakMap<Duplex, Set<() => void>>();

/** A response that has no socket yet gets no `close` when the connection goes. Returns a way to stop watching. */
function closeWithSocket(exchange: Exchange, socket: Duplex, res: NodeResponse): () => void {
  const waiting = waitingOnSocket.get(socket) ?? watchSocket(socket);
  const close = (): void => void exchange.resume(closeExchange, undefined, [exchange, res]);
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

/** An upgrade is handed over when something other than `res` answers on the socket, or starts to read from it. */
function endAtHandover(exchange: Exchange, socket: Duplex, res: NodeResponse): void {
  // A WebSocket server's `connection` event comes after the handover.
  if (socket.listenerCount('data') > 0) return exchange.end(101, false);
  const { write } = socket;
  const stopWatchingSocket = closeWithSocket(exchange, socket, res);
  const handOver = (status: number): void => {
    if (socket.write === watchedWrite) socket.write = write;
    socket.off('newListener', onNewListener);
    stopWatchingSocket();
    exchange.end(status, false);
  };
  function onNewListener(event: string): void {
    if (event === 'data' || event === 'readable') handOver(101);
  }
  function watchedWrite(this: Duplex, ...args: unknown[]): boolean {
    const status = /^HTTP\/1\.\d (\d{3})/.exec(String(args[0]))?.[1];
    if (status !== undefined && !res.headersSent) handOver(Number(status));
    return Reflect.apply(write, this, args);
  }
  socket.write = watchedWrite;
  socket.on('newListener', onNewListener);
}

/** Covers the requests whose `res` will never emit `close`, or not in time. */
export function watchForEnd(exchange: Exchange, req: NodeRequest, res: NodeResponse): void {
  if ('stream' in req && req.httpVersionMajor === 2) {
    if (req.stream.destroyed) closeLate(exchange, res);
    return;
  }
  // A request that a test injects may be a plain object, with only its headers to say that it is an upgrade.
  const socket = req.socket ?? res.socket;
  if (!socket) return;
  exchange.bytesBefore = bytesSentOn(socket);
  if (socket.destroyed || res.closed) closeLate(exchange, res);
  else if ((req as { upgrade?: boolean }).upgrade ?? req.headers.upgrade)
    endAtHandover(exchange, socket, res);
  else if (res.socket === null) res.once('socket', closeWithSocket(exchange, socket, res));
}

/** A slow middleware before ours kept the request until it was over. */
function closeLate(exchange: Exchange, res: NodeResponse): void {
  exchange.responseComplete = res.writableFinished;
  closeExchange(exchange, res);
}
