// What a request adds to a queue is its message. Code that takes the message out works for that request.
import { types } from 'node:util';
import { CONTENTS } from '../../rewrite/protocol';
import type { WatchedCall } from '../../tracking/call';
import type { ContextRecord } from '../../tracking/context-record';
import { isArray, isObject, listValues } from '../../tracking/inspect';
import type { ShadowContext } from '../../tracking/shadow';
import type { InstrumentedSite } from '../../tracking/sites';
import { isCalledByLibrary } from './caller';
import { wasSent, type OutOfContextCall } from './misplaced';
import type { CallbackState } from './state';

export interface Message {
  readonly sender: ContextRecord;
  readonly site: InstrumentedSite;
  readonly queue: WeakRef<object>;
  /** The count of requests when it was sent. */
  readonly sentAt: number;
  /** A function has been given it. Those that this one passes it to are not judged again. */
  isDelivered: boolean;
  isTaken: boolean;
}

const MAX_TEXT_MESSAGES = 256;
const MAX_QUEUE_SEARCHED = 1000;

function findMessage({ messages, textMessages }: CallbackState, item: unknown): Message | undefined {
  if (typeof item === 'string') return textMessages.size === 0 ? undefined : textMessages.get(item);
  return isObject(item) ? messages.get(item) : undefined;
}

export function notePost(
  { state, context, misplaced }: WatchedCall,
  site: InstrumentedSite,
  queue: unknown,
  item: unknown,
): void {
  const { callbacks } = state;
  const sender = misplaced?.expected ?? context;
  if (sender === undefined || !isObject(queue) || types.isSet(queue)) return;
  const earlier = findMessage(callbacks, item);
  if (earlier?.isTaken && isObject(item) && earlier.queue.deref() === queue) callbacks.poolReturns.add(site);
  const sentAt = state.requests.started;
  const message = { sender, site, queue: new WeakRef(queue), sentAt, isDelivered: false, isTaken: false };
  if (isObject(item)) callbacks.messages.set(item, message);
  else if (typeof item === 'string' && callbacks.textMessages.set(item, message).size > MAX_TEXT_MESSAGES)
    callbacks.textMessages.delete(callbacks.textMessages.keys().next().value!);
}

function judge(
  call: WatchedCall,
  site: InstrumentedSite,
  message: Message,
  shadow: ShadowContext | undefined,
): OutOfContextCall | undefined {
  const { messageHandlers, poolReturns } = call.state.callbacks;
  const { sender: expected } = message;
  const found = shadow?.context;
  message.isTaken = true;
  if (found?.family === expected.family) messageHandlers.add(site);
  // A worker may start a job for each message, or run in no context on purpose.
  const isOwnJob =
    found !== undefined && found.request.kind !== 'request' && found.request.serial > message.sentAt;
  if (isOwnJob || shadow?.left !== undefined || wasSent(expected, shadow)) return undefined;
  // A request that drains a queue handles its own message first. One that evicts the oldest entry does not.
  const isConfirmed = (): boolean =>
    !poolReturns.has(message.site) && (found === undefined || messageHandlers.has(site));
  return { cause: 'message', site, expected, found, related: message.site, isConfirmed, reads: 0 };
}

function isInQueue(queue: readonly unknown[], item: unknown): boolean {
  return queue.length > MAX_QUEUE_SEARCHED || Array.prototype.includes.call(queue, item);
}

/** For a function that is being called with `item`. Returns whether that is a message. */
export function judgeMessage(call: WatchedCall, item: unknown, shadow: ShadowContext | undefined): boolean {
  const message = findMessage(call.state.callbacks, item);
  if (message === undefined || message.isDelivered) return false;
  // An item that is still in its array is only being looked at, not handled. A library's queue cannot be searched, but
  // it calls its worker itself.
  const queue = message.queue.deref();
  if (
    !(isArray(queue) ? message.site.nameRecord.isSwapped || !isInQueue(queue, item) : isCalledByLibrary(call))
  )
    return false;
  message.isDelivered = true;
  call.misplaced =
    judge(call, call.site, message, shadow) ??
    (call.misplaced?.cause === 'message' ? undefined : call.misplaced);
  return true;
}

/** For a loop that handles each message itself. `taken` is what `queue.shift()` gave, or the batch that it goes through. */
export function judgeTake(call: WatchedCall, site: InstrumentedSite, taken: unknown): void {
  const { callbacks, shadow } = call.state;
  const isBatch = site.details.name === CONTENTS;
  // A batch whose items have callbacks is shared work, which may well log under the request that runs it.
  const items = isBatch
    ? listValues(taken).filter((item) => !listValues(item).some((field) => typeof field === 'function'))
    : [taken];
  const messages = items.flatMap((item) => findMessage(callbacks, item) ?? []);
  const misplaced = messages.map((message) => judge(call, site, message, shadow.getStore())).find(Boolean);
  if (misplaced !== undefined || call.misplaced?.site === site) call.setMisplaced(misplaced);
}
