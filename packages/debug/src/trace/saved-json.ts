import { createReadStream, statSync } from 'node:fs';
import { UsageError } from '../cli/command';

export const MAX_SAVED_BYTES: number = 256 * 1024 * 1024;

const UNREADABLE: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
};

/** `undefined` past the limit. A pipe has no size to ask for, so the bytes are counted too. */
async function readBytes(name: string): Promise<Buffer | undefined> {
  if (statSync(name).size > MAX_SAVED_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(name, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_SAVED_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Windows PowerShell's `>` writes UTF-16, with a byte order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

function whyNotJson(text: string, { message }: Error): string {
  if (text === '') return 'is empty';
  if (text.startsWith('<')) return 'is an HTML or XML page, not JSON';
  if (!/^[[{]/.test(text)) return `is not JSON: it begins with ${JSON.stringify(text.slice(0, 20))}`;
  // V8 gives no position for a fault at the very end.
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? -1);
  const atEnd = position >= text.length || message.includes('end of JSON input');
  if (atEnd) return 'is cut off: it ends in the middle of its JSON, as after a full disk or a broken copy';
  return `is not valid JSON (${message})`;
}

/** Reads a JSON file. `remedy` says how to get a good one. */
export async function readJson(name: string, remedy: string): Promise<unknown> {
  const bytes = await readBytes(name).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new UsageError(`Cannot read "${name}": ${UNREADABLE[code] ?? message}.`, remedy);
  });
  if (bytes === undefined) {
    throw new UsageError(
      `"${name}" is too large: the limit is ${MAX_SAVED_BYTES / 2 ** 20} MiB.`,
      'Trace fewer requests with --only PATTERN, or stop the program sooner.',
    );
  }
  const text = decode(bytes).trim();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`"${name}" ${whyNotJson(text, error as Error)}.`, remedy);
  }
}
