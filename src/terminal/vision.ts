// How colours look to someone who lacks one kind of cone.
import { type Colour, channels } from "./colour.js";

type Triple = [number, number, number];

// All on linear RGB. The first two are Machado, Oliveira and Fernandes's (2009), at full severity.
const PROTAN = [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998];
const DEUTAN = [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881];
// That model keeps some blue for tritanopia. Brettel, Viénot and Mollon's (1997) does not: it has two half-planes.
const TRITAN = {
  reddish: [1.01277, 0.13548, -0.14826, -0.01243, 0.86812, 0.14431, 0.07589, 0.805, 0.11911],
  bluish: [0.93678, 0.18979, -0.12657, 0.06154, 0.81526, 0.1232, -0.37562, 1.12767, 0.24796],
};

/** Typical sight, protanopia, deuteranopia and tritanopia. */
function seenBy(rgb: Triple): Triple[] {
  const [red, green, blue] = rgb;
  const tritan = 0.03901 * red - 0.02788 * green - 0.01113 * blue >= 0 ? TRITAN.reddish : TRITAN.bluish;
  return [rgb, ...[PROTAN, DEUTAN, tritan].map((matrix) => times(matrix, rgb))];
}

/** From linear RGB to XYZ, with each row divided by the white point's. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0178, 0.1095, 0.8727];

function mapped([a, b, c]: Triple, change: (value: number) => number): Triple {
  return [change(a), change(b), change(c)];
}

/** A 3×3 matrix, row by row, times a vector, kept within 0 to 1. */
function times(matrix: readonly number[], vector: Triple): Triple {
  const row = (start: number): number =>
    vector.reduce((total, value, at) => total + value * (matrix[start + at] ?? 0), 0);
  return mapped([0, 3, 6], (start) => Math.min(1, Math.max(0, row(start))));
}

const linear = (channel: number): number =>
  channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
const curve = (value: number): number => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116);

/** One colour to each kind of sight. */
export type Appearance = { luminance: number; lab: Triple }[];

export function appearanceOf(colour: Colour): Appearance {
  return seenBy(mapped(channels(colour), linear)).map((rgb) => {
    const xyz = times(TO_XYZ, rgb);
    const [x, y, z] = mapped(xyz, curve);
    return { luminance: xyz[1], lab: [116 * y - 16, 500 * (x - y), 200 * (y - z)] };
  });
}

function worst(
  a: Appearance,
  b: Appearance,
  measure: (a: Appearance[0], b: Appearance[0]) => number,
): number {
  return Math.min(...a.map((seen, vision) => measure(seen, b[vision] ?? seen)));
}

/** CIE76 ΔE for whoever sees the two most alike. About 2 can just be noticed. */
export function difference(a: Appearance, b: Appearance): number {
  return worst(a, b, ({ lab: p }, { lab: q }) => Math.hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]));
}

/** The WCAG contrast ratio, from 1 to 21, for whoever sees the least. */
export function contrast(a: Appearance, b: Appearance): number {
  return worst(
    a,
    b,
    ({ luminance: p }, { luminance: q }) => (Math.max(p, q) + 0.05) / (Math.min(p, q) + 0.05),
  );
}
