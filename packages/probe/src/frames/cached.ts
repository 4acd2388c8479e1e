/** Remembers the answers for the last `size` files: generated code can have a new name each time. */
export function cached<Value>(size: number, compute: (file: string) => Value): (file: string) => Value {
  const values = new Map<string, Value>();
  return (file) => {
    if (!values.has(file)) {
      if (values.size === size) values.delete(values.keys().next().value!);
      values.set(file, compute(file));
    }
    return values.get(file) as Value;
  };
}
