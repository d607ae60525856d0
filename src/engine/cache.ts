/** A least-recently-used cache. Keys are strings, because objects lose their identity when sent to a worker. */
export function createCache<Value>(capacity: number): (key: string, compute: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, compute) => {
    const value = values.get(key) ?? compute();
    values.delete(key);
    values.set(key, value);
    if (values.size > capacity) values.delete(values.keys().next().value ?? key);
    return value;
  };
}
