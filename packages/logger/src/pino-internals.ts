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

/** The logger that pino() returned, from which every child inherits, and the symbols of its pino. */
export function internalsOf(logger: object): { root: PinoLogger; symbols: PinoSymbols } {
  const found = new Map<string | undefined, symbol>();
  let root = logger;
  for (let link: object | null = logger; link !== null; link = Object.getPrototypeOf(link) as object | null) {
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
export function wildcardOf<Result>(stringifiers: ByField<Result>): ByField<Result>[string] {
  const symbol = Object.getOwnPropertySymbols(stringifiers).find(
    ({ description }) => description === 'pino.wildcardFirst',
  );
  return symbol && stringifiers[symbol];
}

/**
 * pino() leaves its logger as a hash table, of which each line reads some twenty members, ours among them.
 * V8 gives an object a fixed shape once it serves as a prototype, as a logger with a child does.
 */
export function speedUpReads(root: PinoLogger): void {
  for (const _ in Object.create(root)) break;
}
