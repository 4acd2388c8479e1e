import type { Resource } from './trace-file';

/** The names that the recorder gives to promises which the user's code made by syntax. */
export const AWAIT = 'await';
export const ASYNC_CALL = 'async';

/** The type of the resource that the recorder makes for a call to a database or service. */
export const OPERATION = 'Operation';

export function isCombinator({ name }: Pick<Resource, 'name'>): boolean {
  return /^Promise\.(?:all|allSettled|any|race)$/.test(name);
}

export function isThen({ name }: Pick<Resource, 'name'>): boolean {
  return name === 'promise.then' || name === 'promise.catch' || name === 'promise.finally';
}

const SCHEDULERS = new Set([
  AWAIT,
  'process.nextTick',
  'queueMicrotask',
  'setTimeout',
  'setInterval',
  'setImmediate',
]);

export function isScheduler(call: Pick<Resource, 'name'>): boolean {
  return SCHEDULERS.has(call.name) || isThen(call);
}

/** Most promises pass through a `catch` without calling it. */
export function isCatch({ name }: Pick<Resource, 'name'>): boolean {
  return name === 'promise.catch';
}

/** The user's code itself asked for a later callback, with no library or I/O in between. */
export function isScheduledByUser(resource: Resource): boolean {
  return resource.file !== null && isScheduler(resource);
}
