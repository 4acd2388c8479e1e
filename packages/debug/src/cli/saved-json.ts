// Reads the JSON files that users keep: traces, findings and baselines. None is trusted.
import { createReadStream, statSync } from 'node:fs';
import * as v from 'valibot';
import { UsageError } from './subcommand';

export interface SavedFormat<Content> {
  /** Its name in messages, such as "trace file". */
  readonly title: string;
  /** The field that holds its items, and tells it from other JSON. */
  readonly field: string;
  readonly version: number;
  /** Of the whole file. The version has been checked by then. */
  readonly schema: v.GenericSchema<unknown, Content>;
  /** How to get a good file. */
  readonly remedy: string;
}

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
  if (/^<{7} /m.test(text)) return 'has a merge conflict: a line starts with <<<<<<<';
  if (text.startsWith('<')) return 'is an HTML or XML page, not JSON';
  if (!/^[[{]/.test(text)) return `is not JSON: it begins with ${JSON.stringify(text.slice(0, 20))}`;
  // V8 gives no position for a fault at the very end.
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? -1);
  const atEnd = position >= text.length || message.includes('end of JSON input');
  if (atEnd) return 'is cut off: it ends in the middle of its JSON, as after a full disk or a broken copy';
  return `is not valid JSON (${message})`;
}

async function readJson(name: string, remedy: string): Promise<unknown> {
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

/** Files that are easily given in place of another, by the field that marks each, with what to do instead. */
const OTHER_FILES = {
  traces: ['trace file', 'Open it with: throughline view TRACE_FILE'],
  findings: ['findings file', 'Show it on a trace with: throughline view TRACE_FILE --findings FILE'],
  traceEvents: ['Perfetto (Chrome trace event) file', 'Open it in Perfetto.'],
} as const;

function checkFormat(name: string, content: Record<string, unknown>, format: SavedFormat<unknown>): void {
  const { title, field, version, remedy } = format;
  const isNewer = typeof content.version === 'number' && content.version > version;
  if (field in content) {
    if (content.version === version) return;
    if (isNewer) {
      throw new UsageError(
        `"${name}" is a newer ${title} (version ${Number(content.version)}) than this Throughline reads (version ${version}).`,
        'Upgrade: npm install throughline@latest',
      );
    }
  }
  // Chrome's format can also be a bare list of events.
  const fields = Object(content[0]).ph === undefined ? content : { traceEvents: content };
  for (const [marker, [other, use]] of Object.entries(OTHER_FILES)) {
    if (marker !== field && marker in fields)
      throw new UsageError(`"${name}" is a ${other}, not a Throughline ${title}.`, `${remedy}. ${use}`);
  }
  const lacks = field in content ? `no "version" that is the number ${version}` : `no "${field}"`;
  throw new UsageError(
    `"${name}" is not a Throughline ${title}${isNewer ? ', or is of a newer version' : ''}: it has ${lacks}.`,
    remedy,
  );
}

function describeMismatch({ input, type, expected }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is missing';
  if (type === 'picklist' || type === 'literal') return `is not ${expected}`;
  return `is not ${type === 'array' ? 'a list' : type === 'string' || type === 'number' ? `a ${type}` : `a valid ${type}`}`;
}

/** Reads and checks a saved file. Any fault is a UsageError that names the cause. */
export async function readSavedJson<Content>(name: string, format: SavedFormat<Content>): Promise<Content> {
  const content: Record<string, unknown> = Object(await readJson(name, format.remedy));
  checkFormat(name, content, format);
  const result = v.safeParse(format.schema, content, { abortEarly: true, message: describeMismatch });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const where = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new UsageError(`"${name}" is damaged: ${where.slice(1)} ${message}.`, format.remedy);
}
