// A generator's body runs in the context of whoever calls next(), not of whoever made it.
import { types } from 'node:util';

export type AnyGenerator = Generator | AsyncGenerator;

const wrappers = new WeakSet<object>();

export function isGenerator(value: unknown): value is AnyGenerator {
  return (
    typeof value === 'object' && value !== null && (types.isGeneratorObject(value) || wrappers.has(value))
  );
}

/** A generator of the same kind, which hands each `next`, `return` and `throw` to `around`. */
export function wrapGenerator(
  generator: AnyGenerator,
  around: (resume: () => unknown) => unknown,
): AnyGenerator {
  const wrapper = Object.create(Object.getPrototypeOf(generator));
  for (const method of ['next', 'return', 'throw'] as const) {
    wrapper[method] = (value: unknown) => around(() => generator[method](value));
  }
  wrappers.add(wrapper);
  return wrapper;
}
