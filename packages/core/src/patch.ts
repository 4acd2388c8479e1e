type Method = (this: unknown, ...args: unknown[]) => unknown;

// Read once: a program's tests may delete or spy on any global.
const { apply } = Reflect;

/**
 * Replaces a method, own or inherited, with what `wrap` makes of it. Returns the function that undoes this.
 * If another library has wrapped ours by then, ours stays in place and only passes calls through.
 */
export function patch<Target extends object, Name extends keyof Target>(
  target: Target,
  name: Name,
  wrap: (original: Target[Name]) => Target[Name],
): () => void {
  const methods = target as Record<Name, Method>;
  const wasOwn = Object.hasOwn(target, name);
  const before = methods[name];
  // Looked up at each call, so that a later patch of the prototype still runs.
  function inherited(this: unknown, ...args: unknown[]): unknown {
    return apply((Object.getPrototypeOf(target) as typeof methods)[name], this, args);
  }
  const original = wasOwn ? before : inherited;
  let active = wrap(original as Target[Name]) as Method;
  function patched(this: unknown, ...args: unknown[]): unknown {
    return apply(active, this, args);
  }
  // Callers read `name`, `length` and members such as `util.promisify.custom`.
  const { prototype: _, arguments: __, caller: ___, ...members } = Object.getOwnPropertyDescriptors(before);
  Object.defineProperties(patched, members as PropertyDescriptorMap);
  methods[name] = patched;
  return () => {
    active = original;
    if (methods[name] !== patched) return;
    if (wasOwn) methods[name] = before;
    else delete methods[name];
  };
}
