import type { EventEmitter } from 'node:events';
import { emitClose, emitFinish } from './ending';
import type { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';

const EXCHANGE = Symbol.for('throughline.exchange.v2');

interface WithExchange {
  [EXCHANGE]?: Exchange;
}

/** The exchange of a request that we have seen. Its `root` is the request's scope. */
export function getExchange(req: NodeRequest): Exchange | undefined {
  return (req as WithExchange)[EXCHANGE];
}

/** Makes the events of `req` and `res` run in their request, whoever emits them. */
export function bindEvents(exchange: Exchange, req: NodeRequest, res: NodeResponse): void {
  (req as WithExchange)[EXCHANGE] = exchange;
  const requestEmit: EventEmitter['emit'] = req.emit;
  const responseEmit: EventEmitter['emit'] = res.emit;
  function emitOnRequest(this: NodeRequest, ...args: unknown[]): boolean {
    return exchange.isOutOfContext()
      ? exchange.resume(requestEmit, this, args)
      : Reflect.apply(requestEmit, this, args);
  }
  function emitOnResponse(this: NodeResponse, ...args: unknown[]): boolean {
    if (exchange.isOutOfContext()) return exchange.resume(emitOnResponse, this, args);
    if (args[0] === 'finish') return emitFinish(exchange, this, responseEmit, args);
    if (args[0] === 'close') return emitClose(exchange, this, responseEmit, args);
    return Reflect.apply(responseEmit, this, args);
  }
  // V8 takes `object.name = function` for a lasting method, and would keep all that it holds until a full collection.
  req.emit = emitOnRequest;
  res.emit = emitOnResponse;
}
