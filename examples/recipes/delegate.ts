/** An object that passes each call and each read on to whatever `current()` gives at that moment. */
export function delegate<Target extends object>(current: () => Target): Target {
  return new Proxy(current(), {
    apply: (_, self, args) => Reflect.apply(current() as Function, self, args),
    get(_, name) {
      const target = current();
      const value: unknown = Reflect.get(target, name);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
}
