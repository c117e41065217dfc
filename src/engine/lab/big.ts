/** `m` × 10^`e`, never negative. Below 10^15 it is exact, with `e` 0; above, `m` has 15 digits. */
export interface Big {
  m: number;
  e: number;
}

const LIMIT = 1e15;

export function big(value: number, exponent = 0): Big {
  let [m, e] = [Math.min(Math.max(0, value), Number.MAX_VALUE), exponent];
  for (; m >= LIMIT; e++) m /= 10;
  for (; e > 0 && m < LIMIT / 10; e--) m *= 10;
  return { m, e };
}

export function times(a: Big, b: Big): Big {
  return big(a.m * b.m, a.e + b.e);
}

export function power(base: Big, exponent: number): Big {
  if (exponent === 0) return big(1);
  const root = power(times(base, base), Math.floor(exponent / 2));
  return exponent % 2 === 1 ? times(root, base) : root;
}

/** Rounds down, forgiving the error of decimals such as 1.1. */
export function whole({ m, e }: Big): Big {
  return { m: Math.floor(m + 1e-6), e };
}

/** `a` in units of 10^`e`, kept finite. */
function scaled(a: Big, e: number): number {
  let value = a.m;
  for (let gap = Math.min(a.e - e, 200); gap > 0; gap--) value *= 10;
  for (let gap = Math.min(e - a.e, 200); gap > 0; gap--) value /= 10;
  return value;
}

export function plus(a: Big, b: Big): Big {
  const e = Math.max(a.e, b.e);
  return whole(big(scaled(a, e) + scaled(b, e), e));
}

export function atLeast(a: Big, b: Big): boolean {
  return a.e === b.e ? a.m >= b.m : a.e > b.e;
}

export function ratio(a: Big, b: Big): number {
  return scaled(a, b.e) / Math.max(1, b.m);
}

export function digitsOf({ m, e }: Big): number {
  return String(Math.floor(m)).length + e;
}

/** Rounded down to its first two digits. */
export function rounded(value: Big): Big {
  const digits = String(Math.floor(value.m));
  return { m: Number(digits.slice(0, 2).padEnd(digits.length, "0")), e: value.e };
}
