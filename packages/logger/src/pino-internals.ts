// All that we know of pino's insides. Its symbols are taken from the logger, as an app may hold several copies of pino.
const SYMBOL_NAMES = [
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

export type PinoSymbols = Readonly<Record<(typeof SYMBOL_NAMES)[number], symbol>>;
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

/** The logger, its parents and pino's prototypes, nearest first. */
function chainOf(logger: object): PinoLogger[] {
  const chain: PinoLogger[] = [];
  for (let link: unknown = logger; link !== null; link = Object.getPrototypeOf(link))
    chain.push(link as PinoLogger);
  return chain;
}

/** The logger that pino() returned, from which every child inherits, and the symbols of its pino. */
export function internalsOf(logger: object): { root: PinoLogger; symbols: PinoSymbols } {
  const found = new Map<string | undefined, symbol>();
  let root = logger;
  for (const link of chainOf(logger)) {
    for (const symbol of Object.getOwnPropertySymbols(link)) {
      found.set(symbol.description, symbol);
      if (symbol.description === 'pino.mixin') root = link;
    }
  }
  const entries = SYMBOL_NAMES.map((name) => {
    const symbol = found.get(`pino.${name}`);
    if (symbol === undefined) throw new Error(`The logger has no "pino.${name}". Use pino 9 or 10.`);
    return [name, symbol];
  });
  return { root: root as PinoLogger, symbols: Object.fromEntries(entries) as PinoSymbols };
}

/** The stringifier for redaction paths that start with `*`. */
function wildcardOf<Result>(stringifiers: ByField<Result>): ByField<Result>[string] {
  const symbol = Object.getOwnPropertySymbols(stringifiers).find(
    ({ description }) => description === 'pino.wildcardFirst',
  );
  return symbol && stringifiers[symbol];
}

export function ownEntry<Result>(table: ByField<Result>, name: string): ByField<Result>[string] {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Gives redacted JSON, or `undefined` for a value that is removed. */
export type Redact = (value: unknown) => string | undefined;

/** A child's `redact` replaces its parent's. A field that the parent hides must stay hidden, as its bindings do. */
export function redactionOf(logger: PinoLogger, symbols: PinoSymbols): (names: string[]) => Redact[] {
  const tables = chainOf(logger)
    .filter((link) => Object.hasOwn(link, symbols.stringifiers))
    .map((link) => link[symbols.stringifiers] as ByField<string | undefined>)
    .map((table) => ({ table, wildcard: wildcardOf(table) }));
  return (names) =>
    tables.flatMap(({ table, wildcard }) => {
      const named = names.flatMap((name) => ownEntry(table, name) ?? []);
      return named.length > 0 ? named : (wildcard ?? []);
    });
}

/**
 * pino() leaves its logger as a hash table, of which each line reads some twenty members, ours among them.
 * V8 gives an object a fixed shape once it serves as a prototype, as a logger with a child does.
 */
export function speedUpReads(root: PinoLogger): void {
  for (const _ in Object.create(root)) break;
}
