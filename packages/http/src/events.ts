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
  req.emit = function (this: NodeRequest, ...args: unknown[]): boolean {
    return exchange.strayed()
      ? exchange.resume(requestEmit, this, args)
      : Reflect.apply(requestEmit, this, args);
  };
  res.emit = function emit(this: NodeResponse, ...args: unknown[]): boolean {
    if (exchange.strayed()) return exchange.resume(emit, this, args);
    if (args[0] === 'finish') noteFinish(exchange, this);
    if (args[0] !== 'close') return Reflect.apply(responseEmit, this, args);
    return closeExchange(exchange, this, () => Reflect.apply(responseEmit, this, args));
  };
}
