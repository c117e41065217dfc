/** The value next to `now`, going round. */
export function turned<Value>(values: readonly Value[], now: Value, by: number): Value {
  return values.at((values.indexOf(now) + by) % values.length) as Value;
}
