// How the command line talks to a process that called allowAttach(): JSON lines on a local socket. The client sends one
// request, and then an empty line each second to show that it is there, or `stop` to end early.
import { lstatSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PROTOCOL_VERSION = 1;
export const HEARTBEAT_MS = 1000;
export const STOP_LINE = 'stop';
export const LONGEST_DURATION_MS = 3_600_000;
/** macOS has the lowest limit. Node may cut a longer path short without an error. */
const LONGEST_SOCKET_PATH = 103;

export interface AttachRequest {
  readonly tool: 'profile' | 'trace';
  /** In milliseconds. */
  readonly duration: number;
  /** The names in `--by` or `--keys`. */
  readonly keys: readonly string[];
  /** The patterns in `--only`. */
  readonly only: readonly string[];
}

export interface Refusal {
  readonly cause: string;
  readonly fix: string;
}

export type AttachReply<Message> =
  | { readonly refused: Refusal }
  | { readonly started: true }
  | { readonly message: Message }
  | { readonly done: true };

export function socketFolder(): string {
  if (process.getuid === undefined) throw new Error('attaching needs a Unix socket, which Windows lacks');
  return join(tmpdir(), `throughline-attach-${process.getuid()}`);
}

/** Throws unless the folder is this user's alone. Anyone could have made it, and would then be reached in our place. */
export function socketPath(pid: number): string {
  const folder = socketFolder();
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid!() || (stats.mode & 0o077) !== 0)
    throw new Error(`${folder} is not a folder that this user alone can open`);
  const path = join(folder, `${pid}.sock`);
  if (Buffer.byteLength(path) > LONGEST_SOCKET_PATH) throw new Error(`${path} is too long for a socket`);
  return path;
}
