/** Finds the private symbol under which Node or a library keeps something on `target`. */
export function findSymbol(target: object, description: string): symbol | undefined {
  return Object.getOwnPropertySymbols(target).find((symbol) => symbol.description === description);
}
