// How the command line and the preloads in its command's processes talk. Each thread appends JSON lines to a file of
// its own, which works at `process.exit` and needs no port, handle or turn of the loop.

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
export type StopSignal = (typeof STOP_SIGNALS)[number];

export interface Sender {
  readonly pid: number;
  readonly thread: number;
}

export interface PreloadConfig<Settings> {
  readonly folder: string;
  readonly settings: Settings;
}

export type ProtocolLine<Message> = Sender &
  (
    | { readonly message: Message }
    /** The signals that would end this process at once, were it not for our listener. */
    | { readonly diesOf: readonly StopSignal[] }
    | { readonly received: StopSignal }
    | { readonly ended: true }
  );

/** One for each tool, so that one can run inside the other. */
export function configVariableName(tool: string): string {
  return `THROUGHLINE_${tool.toUpperCase()}_RUN`;
}
