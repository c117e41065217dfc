/** The value `by` places after `current`, wrapping round at either end. */
export function cycle<Value>(values: readonly Value[], current: Value, by: number): Value {
  return values.at((values.indexOf(current) + by) % values.length) ?? current;
}
