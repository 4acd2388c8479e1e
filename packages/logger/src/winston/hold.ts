// winston formats every entry, and only a transport filters by level. So an entry is held as each transport would get
// it: formats run at the call, which gives it its own time, and what they made is delivered later.
import { guard, patch, storage, type Scope } from '@throughline/core/internal';
import type { LogFields } from '../fields';
import type { Holder } from '../hold/buffer';
import { HELD_FIELD, type HoldSettings } from '../hold/options';
import { decideLine, holdLine, releaseLines, watchRequests } from '../hold/release';
import { copyText, takeSnapshot } from '../hold/snapshot';
import { isError, toPlainData } from '../plain-data';
import { copyEntry, isEntry, LEVEL, MESSAGE, SPLAT, type Entry } from './copy';
import { withFields } from './entry';
import { inEntryScope, rememberScope } from './late-work';
import { forEachTransport, type Format, type LoggerStream, type Transport } from './streams';

/** Takes over an entry that is below the logger's level. Returns whether the logger still needs to get it as usual. */
export type HoldEntry = (entry: Entry, fields: LogFields) => boolean;

/** What a formatted entry takes besides its members' data, in bytes. */
const ENTRY_OVERHEAD = 300;

type Deliveries = Map<Transport, Entry>;

/** For each entry that is on its way through the logger's queue, what each transport is to get in its place. */
const deliveriesByEntry = new WeakMap<object, Deliveries>();

/** Whether the logger's level filters for it. Any other transport gets its entries at the call, as without `hold`. */
function followsLogger(transport: Transport): boolean {
  return !transport.level && transport.log !== undefined;
}

function applyFormat(format: Format | undefined, entry: Entry): Entry | false {
  return format === undefined ? entry : format.transform(entry, format.options);
}

/** Replaces a member by a copy, and returns its size. */
function copyMember(entry: Entry, name: string | symbol): number {
  const value = entry[name];
  if (typeof value === 'string') return (entry[name] = copyText(value)).length;
  // A String object is one of our escaped values, and does not change.
  if (!isEntry(value) || value instanceof String) return 0;
  const snapshot = takeSnapshot(value);
  const data = snapshot?.value ?? toPlainData(value, copyText);
  entry[name] = isError(value) ? copyEntry(value) : data;
  return snapshot?.size ?? JSON.stringify(data ?? null).length;
}

/** The object in `log.debug(message, object)`. */
function readCallData(entry: Entry): Entry | undefined {
  return (entry[SPLAT] as Array<Entry | undefined> | undefined)?.[0];
}

/** A transport may read more of an entry than its formatted text. Returns the size of the members. */
function copyMembers(entry: Entry, fields: LogFields): number {
  const data = readCallData(entry);
  let size = copyMember(entry, MESSAGE) + copyMember(entry, SPLAT);
  const dataCopy = readCallData(entry);
  for (const name in entry) {
    const value = entry[name];
    // Most members are fields, which are copies already, or come from the call's data, which has just been copied.
    if (value === fields[name]) continue;
    if (dataCopy?.[name] !== undefined && value === data?.[name] && !isError(value))
      entry[name] = dataCopy[name];
    else size += copyMember(entry, name);
  }
  return size;
}

function deliverWithoutFilter(transport: Transport): void {
  if (typeof transport._write !== 'function') return;
  patch(
    transport,
    '_write',
    (write) =>
      function (this: Transport, entry, encoding, done) {
        const deliveries = deliveriesByEntry.get(entry);
        if (deliveries === undefined) return write!.call(this, entry, encoding, done);
        const formatted = deliveries.get(this);
        if (formatted === undefined) done();
        else inEntryScope(() => this.log!(formatted, done))(entry);
      },
  );
  if (typeof transport._writev !== 'function') return;
  patch(
    transport,
    '_writev',
    (writev) =>
      function (this: Transport, batch, done) {
        if (!batch.some(({ chunk }) => deliveriesByEntry.has(chunk))) return writev!.call(this, batch, done);
        // As winston does for a transport that has no logv(): each entry in turn, with no wait between them.
        for (const { chunk } of batch) this._write!(chunk, undefined, () => {});
        done();
      },
  );
}

function canHold(stream: LoggerStream): boolean {
  return (
    typeof stream._transform === 'function' &&
    stream.transports.every(({ _write }) => typeof _write === 'function')
  );
}

/** Lets entries that are already formatted wait in the logger's queue, so that they keep their order with the others. */
export function prepareStreams(stream: LoggerStream): void {
  if (typeof stream._transform !== 'function') return;
  patch(
    stream,
    '_transform',
    (transform) =>
      function (this: LoggerStream, entry, encoding, done) {
        if (!deliveriesByEntry.has(entry)) return transform!.call(this, entry, encoding, done);
        this.push(entry);
        done();
      },
  );
  forEachTransport(stream, deliverWithoutFilter);
}

/** `write` is the logger's own, which adds no fields. */
export function createHoldEntry(
  stream: LoggerStream,
  write: (entry: Entry) => void,
  settings: HoldSettings,
): HoldEntry {
  watchRequests();
  const holder: Holder = {
    slow: settings.slow,
    log: (fields, message) => stream.writable && stream.log({ ...fields, level: settings.level, message }),
  };

  function format(entry: Entry): Deliveries {
    const formatted = applyFormat(stream.format, entry);
    const deliveries: Deliveries = new Map();
    if (!formatted) return deliveries;
    for (const transport of stream.transports) {
      if (!followsLogger(transport) || transport.silent) continue;
      const own = applyFormat(transport.format, transport.format ? Object.assign({}, formatted) : formatted);
      if (own) deliveries.set(transport, own);
    }
    return deliveries;
  }

  function send(deliveries: Deliveries): void {
    // A write after end() raises an error, which the app's own calls did not.
    if (!stream.writable) return;
    const [entry] = deliveries.values();
    deliveriesByEntry.set(entry!, deliveries);
    rememberScope(entry!);
    write(entry!);
  }

  const take = guard((scope: Scope, given: Entry, fields: LogFields, isHeld: boolean) => {
    const entry = withFields(given, isHeld ? Object.assign({}, fields, { [HELD_FIELD]: true }) : fields);
    entry[LEVEL] ??= entry.level;
    const deliveries = format(entry);
    if (deliveries.size === 0) return;
    if (!isHeld) return send(deliveries);
    let size = 0;
    for (const formatted of deliveries.values()) size += ENTRY_OVERHEAD + copyMembers(formatted, fields);
    holdLine(holder, { scope, size, write: send.bind(undefined, deliveries) });
  }, 'A log line could not be held.');

  return (entry, fields) => {
    const { levels } = stream;
    const scope = storage.getStore();
    const level = levels[(entry[LEVEL] ?? entry.level) as string];
    if (scope === undefined || level === undefined || stream.silent) return true;
    if (level <= levels.error!) releaseLines(scope);
    if (!(level > levels[stream.level]! && level <= levels[settings.level]!) || !canHold(stream)) return true;
    const decision = decideLine(scope, holder);
    if (decision === 'drop') return true;
    take(scope, entry, fields, decision === 'hold');
    return stream.transports.some(
      (transport) => !followsLogger(transport) && !(level > levels[transport.level!]!),
    );
  };
}
