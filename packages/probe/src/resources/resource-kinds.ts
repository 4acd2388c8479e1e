export type Phase = 'nextTick' | 'microtask' | 'timers' | 'poll' | 'check' | 'close';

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
