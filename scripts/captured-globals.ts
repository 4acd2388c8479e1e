// The checker runs inside tests that delete and fake globals. In the packages that it uses, the build replaces each of
// these names with the value that it had when the package loaded.

/** A copy, so that a spy on one of its methods sees none of our calls. */
function copy<Namespace extends object>(namespace: Namespace): Namespace {
  return globalThis.Object.create({}, globalThis.Object.getOwnPropertyDescriptors(namespace));
}

export const {
  Array,
  Boolean,
  Buffer,
  Date,
  Error,
  Function,
  Number,
  Object,
  Promise,
  Proxy,
  RegExp,
  String,
} = globalThis;
export const { FinalizationRegistry, Map, Set, Symbol, URL, WeakMap, WeakRef, WeakSet, process } = globalThis;
export const Atomics = copy(globalThis.Atomics);
export const JSON = copy(globalThis.JSON);
export const Math = copy(globalThis.Math);
export const Reflect = copy(globalThis.Reflect);
