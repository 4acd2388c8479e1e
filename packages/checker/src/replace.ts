/** Replaces a property, and returns the function that puts the old value back. */
export function replace<Target extends object, Name extends keyof Target>(
  target: Target,
  name: Name,
  wrap: (original: Target[Name]) => Target[Name],
): () => void {
  const original = target[name];
  target[name] = wrap(original);
  return () => void (target[name] = original);
}
