/** 0xrrggbb. */
export type Colour = number;

export type ColourDepth = "true" | "256" | "16" | "none";

export function channels(colour: Colour): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** `share` of the way from one colour to the other, 0 to 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

const BASIC = [
  0x000000, 0xcd3131, 0x0dbc79, 0xc8a010, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xc8c8c8, 0x666666, 0xf14c4c,
  0x23d18b, 0xf5e043, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff,
];
const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => (r << 16) | (g << 8) | b)));
const EXTENDED = [...CUBE, ...Array.from({ length: 24 }, (_, step) => (8 + 10 * step) * 0x010101)];

function nearest(palette: readonly Colour[], colour: Colour): number {
  const [red, green, blue] = channels(colour);
  let [found, least] = [0, Number.POSITIVE_INFINITY];
  // No arrays are made, since the first screen asks this of every colour in it.
  for (let at = 0; at < palette.length; at++) {
    const other = palette[at] ?? 0;
    const distance =
      3 * ((other >> 16) - red) ** 2 +
      4 * (((other >> 8) & 0xff) - green) ** 2 +
      2 * ((other & 0xff) - blue) ** 2;
    if (distance < least) [found, least] = [at, distance];
  }
  return found;
}

/** The SGR parameters of a foreground colour; a background's first number is 10 higher. */
export function sgr(colour: Colour, depth: Exclude<ColourDepth, "none">, background: boolean): string {
  const offset = background ? 10 : 0;
  if (depth === "true") return `${38 + offset};2;${channels(colour).join(";")}`;
  if (depth === "256") return `${38 + offset};5;${16 + nearest(EXTENDED, colour)}`;
  const index = nearest(BASIC, colour);
  return String((index < 8 ? 30 + index : 82 + index) + offset);
}
