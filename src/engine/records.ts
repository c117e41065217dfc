/** A table with a value for each of these keys. */
export function each<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  const table = {} as Record<Key, Value>;
  for (const key of keys) table[key] = value(key);
  return table;
}
