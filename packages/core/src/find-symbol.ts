/** Finds the private symbol under which Node or a library keeps something on `target`. */
export function findSymbol(target: object, description: string): symbol | undefined {
  return Object.getOwnPropertySymbols(target).find((symbol) => symbol.description === description);
}

/** As `findSymbol`, for a hot path: returns a reader of that property, own or inherited, which remembers the symbol. */
export function createSymbolReader<Owner extends object, Value>(
  description: string,
): (owner: Owner) => Value | undefined {
  // Two copies of a library have different symbols.
  const known: symbol[] = [];
  return (owner) => {
    for (const symbol of known) if (symbol in owner) return (owner as Record<symbol, Value>)[symbol];
    for (let holder: object | null = owner; holder !== null; holder = Object.getPrototypeOf(holder)) {
      const symbol = findSymbol(holder, description);
      if (symbol === undefined) continue;
      known.push(symbol);
      return (owner as Record<symbol, Value>)[symbol];
    }
    return undefined;
  };
}
