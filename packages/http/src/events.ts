import type { EventEmitter } from 'node:events';
import { closeExchange, noteFinish } from './ending';
import type { Exchange } from './exchange';
import type { NodeRequest, NodeResponse } from './node-types';

const EXCHANGE = Symbol.for('throughline.exchange.v1');

interface Holder {
  [EXCHANGE]?: Exchange;
}

export function exchangeOf(req: NodeRequest): Exchange | undefined {
  return (req as Holder)[EXCHANGE];
}

/** Makes the events of `req` and `res` run in their request, whoever emits them. */
export function bindEvents(exchange: Exchange, req: NodeRequest, res: NodeResponse): void {
  (req as Holder)[EXCHANGE] = exchange;
  const requestEmit: EventEmitter['emit'] = req.emit;
  const responseEmit: EventEmitter['emit'] = res.emit;
  function emitOnRequest(this: NodeRequest, ...args: unknown[]): boolean {
    return exchange.strayed()
      ? exchange.resume(requestEmit, this, args)
      : Reflect.apply(requestEmit, this, args);
  }
  function emitOnResponse(this: NodeResponse, ...args: unknown[]): boolean {
    if (exchange.strayed()) return exchange.resume(emitOnResponse, this, args);
    if (args[0] === 'finish') noteFinish(exchange, this);
    if (args[0] !== 'close') return Reflect.apply(responseEmit, this, args);
    return closeExchange(exchange, this, () => Reflect.apply(responseEmit, this, args));
  }
  // V8 takes `object.name = function` for a lasting method, and would keep all that it holds until a full collection.
  req.emit = emitOnRequest;
  res.emit = emitOnResponse;
}
