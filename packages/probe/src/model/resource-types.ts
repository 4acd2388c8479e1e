export type Phase = 'nextTick' | 'microtask' | 'timers' | 'poll' | 'check' | 'close';

export type ServedBy = 'thread pool' | 'OS';

export type HandleKind = 'connection' | 'worker' | 'child process' | 'file watcher';

/** What is known of one of Node's async resource types. */
export interface ResourceType {
  /** Its name for people. */
  readonly label?: string;
  /** The queue that its callbacks always run from. */
  readonly phase?: Phase;
  /** Who does the waiting, if it is I/O. */
  readonly servedBy?: ServedBy;
  /** It is I/O that calls back exactly once. */
  readonly oneShot?: true;
  /** It only sends, so that nobody waits for it. */
  readonly sends?: true;
  /** It stays open until it is closed. */
  readonly handle?: HandleKind;
  /** It accepts connections. */
  readonly listens?: true;
}

const POOL_JOB = { servedBy: 'thread pool', oneShot: true } as const;
const OS_JOB = { servedBy: 'OS', oneShot: true } as const;
const CONNECTION = { servedBy: 'OS', handle: 'connection' } as const;
const SERVER = { label: 'listening server', servedBy: 'OS', listens: true } as const;

const TYPES = new Map<string, ResourceType>(
  Object.entries({
    PROMISE: { label: 'promise', phase: 'microtask' },
    Microtask: { label: 'queueMicrotask', phase: 'microtask' },
    TickObject: { label: 'process.nextTick', phase: 'nextTick' },
    Timeout: { label: 'setTimeout', phase: 'timers' },
    Immediate: { label: 'setImmediate', phase: 'check' },

    FSREQCALLBACK: { label: 'file I/O', ...POOL_JOB },
    FSREQPROMISE: { label: 'file I/O', ...POOL_JOB },
    FILEHANDLECLOSEREQ: POOL_JOB,
    GETADDRINFOREQWRAP: { label: 'dns.lookup', ...POOL_JOB },
    GETNAMEINFOREQWRAP: POOL_JOB,
    ZLIB: { servedBy: 'thread pool' },

    TCPCONNECTWRAP: { label: 'TCP connect', ...OS_JOB },
    PIPECONNECTWRAP: OS_JOB,
    QUERYWRAP: OS_JOB,
    WRITEWRAP: { ...OS_JOB, sends: true },
    SHUTDOWNWRAP: { servedBy: 'OS', sends: true },
    UDPSENDWRAP: { servedBy: 'OS' },
    SIGNALWRAP: { servedBy: 'OS' },
    HTTPCLIENTREQUEST: { servedBy: 'OS' },
    HTTP2STREAM: { servedBy: 'OS' },
    TTYWRAP: { label: 'terminal input', servedBy: 'OS' },

    TCPSERVERWRAP: SERVER,
    PIPESERVERWRAP: SERVER,
    TCPWRAP: { label: 'TCP connection', ...CONNECTION },
    PIPEWRAP: { label: 'pipe', ...CONNECTION },
    UDPWRAP: { label: 'UDP socket', ...CONNECTION },
    TLSWRAP: CONNECTION,
    HTTP2SESSION: CONNECTION,
    PROCESSWRAP: { label: 'child process', servedBy: 'OS', handle: 'child process' },
    WORKER: { label: 'worker thread', handle: 'worker' },
    MESSAGEPORT: { label: 'message port', handle: 'worker' },
    FSEVENTWRAP: { label: 'fs.watch', servedBy: 'OS', handle: 'file watcher' },
    STATWATCHER: { label: 'fs.watchFile', handle: 'file watcher' },
  } satisfies Record<string, ResourceType>),
);

/** PBKDF2REQUEST, SCRYPTREQUEST and so on. */
const CRYPTO_JOB = /^(?!HTTP)[A-Z\d]+REQUEST$/;
const UNKNOWN: ResourceType = {};

/** Looks up a type as async hooks name it. A library's own type gives an empty object. */
export function resourceType(type: string): ResourceType {
  return TYPES.get(type) ?? (CRYPTO_JOB.test(type) ? POOL_JOB : UNKNOWN);
}
