type Method = (...args: unknown[]) => unknown;

/** Puts `wrapper` around a method, own or inherited. Returns the function that takes it away. */
export function wrap<Self, Args extends unknown[]>(
  target: object,
  name: string,
  wrapper: (self: Self, args: Args, proceed: (args: Args) => unknown) => unknown,
): () => void {
  const methods = target as Record<string, Method>;
  const own = Object.hasOwn(target, name) ? methods[name] : undefined;
  let inForce = true;
  function wrapped(this: Self, ...args: unknown[]): unknown {
    const original = own ?? (Object.getPrototypeOf(target) as typeof methods)[name]!;
    const proceed = (given: unknown[]): unknown => Reflect.apply(original, this, given);
    return inForce ? wrapper(this, args as Args, proceed) : proceed(args);
  }
  methods[name] = wrapped;
  return () => {
    inForce = false;
    // Where someone has wrapped ours since, it has to stay, doing nothing.
    if (methods[name] !== wrapped) return;
    if (own === undefined) delete methods[name];
    else methods[name] = own;
  };
}
