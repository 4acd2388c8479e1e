// State that every copy of the package in a process shares: `require` and `import`, bundles, and other releases.

const SLOT_NAME = /^throughline\.(.+)\.v\d+$/;

// `throughline check` loads us into programs that never asked for us, and must add no global, so it offers this place.
const holder: object = Reflect.get(Boolean, Symbol.for('throughline.slots')) ?? globalThis;

export function slotSymbol(name: string, version: number): symbol {
  return Symbol.for(`throughline.${name}.v${version}`);
}

/** A package's own process-wide state, made on first use. Raise `version` whenever its shape changes. */
export function getSlot<State>(name: string, version: number, create: () => State): State {
  return ((holder as Record<symbol, State>)[slotSymbol(name, version)] ??= create());
}

/** The names of the slots that exist in more than one version. */
export function findSplitSlots(): string[] {
  const names = Object.getOwnPropertySymbols(holder).flatMap(
    (symbol) => SLOT_NAME.exec(Symbol.keyFor(symbol) ?? '')?.[1] ?? [],
  );
  return names.filter((name, index) => names.indexOf(name) !== index);
}
