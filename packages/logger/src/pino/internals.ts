// pino's private API. Its symbols are taken from the logger, since an app may hold several copies of pino.
import { findSymbol } from '@throughline/core/internal';
import { listPrototypeChain } from '../prototype-chain';

export const FIELD_SYMBOLS = [
  'asJson',
  'chindings',
  'errorKey',
  'formatters',
  'lsCache',
  'messageKey',
  'mixin',
  'nestedKey',
  'serializers',
  'stringifiers',
] as const;

export type PinoSymbols<Name extends string = (typeof FIELD_SYMBOLS)[number]> = Readonly<
  Record<Name, symbol>
>;
export type PinoLogger = Record<symbol, unknown>;
/** Makes a line. `time` is text such as `,"time":1`, which goes between the level and the bindings. */
export type AsJson = (
  this: PinoLogger,
  object: object,
  message: unknown,
  level: number,
  time: string,
) => string;
/** Functions by field name: `serializers` give a value, and `stringifiers` give redacted JSON. */
export type ByField<Result> = Readonly<Record<string | symbol, ((value: unknown) => Result) | undefined>>;

/** Gives `undefined` unless this pino has every one of the symbols. */
export function findPinoSymbols<Name extends string>(
  logger: object,
  names: readonly Name[],
): PinoSymbols<Name> | undefined {
  const chain = listPrototypeChain(logger);
  const entries = names.map((name) => [
    name,
    chain.map((link) => findSymbol(link, `pino.${name}`)).find(Boolean),
  ]);
  return entries.every(([, symbol]) => symbol)
    ? (Object.fromEntries(entries) as PinoSymbols<Name>)
    : undefined;
}

/** The logger that pino() returned, from which every child inherits. */
export function findRootLogger(logger: object, symbols: PinoSymbols): PinoLogger {
  return listPrototypeChain<PinoLogger>(logger).findLast((link) => Object.hasOwn(link, symbols.mixin))!;
}

/** The stringifier for redaction paths that start with `*`. It is found by exclusion, so that no rename ends redaction. */
function findWildcard<Result>(stringifiers: ByField<Result>): ByField<Result>[string] {
  const symbol = Object.getOwnPropertySymbols(stringifiers).findLast(
    ({ description }) => description !== 'pino.redactFmt',
  );
  return symbol && stringifiers[symbol];
}

export function ownEntry<Result>(table: ByField<Result>, name: string): ByField<Result>[string] {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Gives redacted JSON, or `undefined` for a value that is removed. */
export type Redact = (value: unknown) => string | undefined;

/** A child's `redact` replaces its parent's. A field that the parent hides must stay hidden, as its bindings do. */
export function collectRedactions(logger: PinoLogger, symbols: PinoSymbols): (names: string[]) => Redact[] {
  const tables = listPrototypeChain<PinoLogger>(logger)
    .filter((link) => Object.hasOwn(link, symbols.stringifiers))
    .map((link) => link[symbols.stringifiers] as ByField<string | undefined>)
    .map((table) => ({ table, wildcard: findWildcard(table) }));
  return (names) =>
    tables.flatMap(({ table, wildcard }) => {
      const named = names.flatMap((name) => ownEntry(table, name) ?? []);
      return named.length > 0 ? named : (wildcard ?? []);
    });
}

/**
 * pino() leaves its logger in V8's slow dictionary mode, and each line reads about 20 of its members.
 * V8 switches an object to fast properties when it is used as a prototype, which this loop forces.
 */
export function speedUpReads(root: PinoLogger): void {
  for (const _ in Object.create(root)) break;
}
