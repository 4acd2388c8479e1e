// How the command line (the CLI) and the preloads in its command's processes talk. Each thread appends JSON lines to a
// file of its own, which works at `process.exit` and needs no port, handle or turn of the loop.

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
export type StopSignal = (typeof STOP_SIGNALS)[number];

export interface Sender {
  readonly pid: number;
  readonly thread: number;
}

/** What the CLI passes to each preload, as JSON in an environment variable. */
export interface PreloadConfig<Settings> {
  /** Where each thread makes its file. */
  readonly folder: string;
  readonly settings: Settings;
}

/** What a process says of itself, so that the CLI can pass signals on to it and wait for it. */
export type ProcessStatus =
  /** The signals that would end this process at once, were it not for our listener. */
  | { readonly fatalSignals: readonly StopSignal[] }
  | { readonly received: StopSignal }
  | { readonly ended: true };

export type ProtocolLine<Message> = Sender & (ProcessStatus | { readonly message: Message });

export interface StopEvent {
  /** A worker that is terminated, or a process that is about to be killed, gets SIGTERM here. */
  readonly signal: StopSignal | undefined;
  /** False if the program handles the signal itself: it may go on, and another event follows. */
  readonly final: boolean;
}

export type StopListener = (event: StopEvent) => void;

/** One for each tool, so that one can run inside the other. */
export function configVariableName(tool: string): string {
  return `THROUGHLINE_${tool.toUpperCase()}_RUN`;
}
