import type { Phase, Resource } from './trace-file';

export type ServedBy = 'thread pool' | 'OS';

/** The types whose callbacks always run from one queue. */
export const QUEUE_PHASES: Readonly<Record<string, Phase | undefined>> = {
  TickObject: 'nextTick',
  PROMISE: 'microtask',
  Microtask: 'microtask',
  Timeout: 'timers',
  Immediate: 'check',
};

// Crypto jobs are named PBKDF2REQUEST, SCRYPTREQUEST and so on.
const THREAD_POOL =
  /^(?:FSREQ(?:CALLBACK|PROMISE)|FILEHANDLECLOSEREQ|GET(?:ADDR|NAME)INFOREQWRAP|ZLIB|(?!HTTP)[A-Z\d]+REQUEST)$/;
const OS =
  /^(?:(?:TCP|PIPE)(?:SERVER|CONNECT)?WRAP|(?:UDP|UDPSEND|TLS|TTY|WRITE|SHUTDOWN|QUERY|PROCESS|SIGNAL|FSEVENT)WRAP|HTTPCLIENTREQUEST|HTTP2(?:SESSION|STREAM))$/;

const servers = new Map<string, ServedBy | undefined>();

/** Who does the waiting for a type of I/O. Anything else gives `undefined`. */
export function servedBy(type: string): ServedBy | undefined {
  if (servers.has(type)) return servers.get(type);
  const server = THREAD_POOL.test(type) ? 'thread pool' : OS.test(type) ? 'OS' : undefined;
  if (server !== undefined) servers.set(type, server);
  return server;
}

/** The names that the recorder gives to promises which the user's code made by syntax. */
export const AWAIT = 'await';
export const ASYNC_CALL = 'async';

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

/** The user's code itself asked for a later callback, with no library or I/O in between. */
export function isScheduledByUser(resource: Resource): boolean {
  return resource.file !== null && isScheduler(resource);
}

/** Nobody waits for a write, and each response has some. */
export function isSending({ type }: Resource): boolean {
  return type === 'WRITEWRAP' || type === 'SHUTDOWNWRAP';
}
