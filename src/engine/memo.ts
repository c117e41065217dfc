// Results that are worked out once. They are shared, so nothing may change them.

/** Remembers a result for as long as its argument, which never changes, is alive. */
export function memoBy<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

/** The same for a result that also depends on the content, or on its rules. The latest one is kept. */
export function memoUnder<Rules, Key extends object, Value>(
  make: (rules: Rules, key: Key) => Value,
): (rules: Rules, key: Key) => Value {
  const made = new WeakMap<Key, { rules: Rules; value: Value }>();
  return (rules, key) => {
    const known = made.get(key);
    if (known && known.rules === rules) return known.value;
    const value = make(rules, key);
    made.set(key, { rules, value });
    return value;
  };
}

/** Remembers the latest `size` results, and at most twice as many, for each body of content. */
export function memo<Value>(size: number): (content: object, key: string, make: () => Value) => Value {
  const storeOf = memoBy((_content: object) => ({
    young: new Map<string, Value>(),
    old: new Map<string, Value>(),
  }));
  return (content, key, make) => {
    const store = storeOf(content);
    const known = store.young.get(key);
    if (known !== undefined) return known;
    const value = store.old.get(key) ?? make();
    if (store.young.size >= size) [store.old, store.young] = [store.young, new Map()];
    store.young.set(key, value);
    return value;
  };
}
