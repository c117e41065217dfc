// Tables keyed by a closed list of words. TypeScript widens an object's keys to `string`; these keep them.

/** A table with a value for each of these keys. */
export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  // Filled key by key, a large table becomes a dictionary, which V8 copies eight times slower.
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;
}

export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** Leaves out the keys whose value is undefined. */
export function entriesOf<Key extends string, Value>(
  table: { [K in Key]?: Value | undefined },
): [Key, Value][] {
  return Object.entries(table).filter((pair): pair is [Key, Value] => pair[1] !== undefined);
}

export function isOneOf<Word>(words: readonly Word[], value: unknown): value is Word {
  return words.some((word) => word === value);
}
