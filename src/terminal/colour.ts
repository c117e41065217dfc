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
const GREYS = Array.from({ length: 24 }, (_, step) => (8 + 10 * step) * 0x010101);

function distance(a: Colour, b: Colour): number {
  const apart = (shift: number): number => (((a >> shift) & 0xff) - ((b >> shift) & 0xff)) ** 2;
  return 3 * apart(16) + 4 * apart(8) + 2 * apart(0);
}

function nearest(palette: readonly Colour[], colour: Colour): number {
  const distances = palette.map((other) => distance(other, colour));
  return distances.indexOf(Math.min(...distances));
}

/** Its place among the 6×6×6 cube and the greys. The cube's nearest is the nearest level of each channel. */
function nearestOf256(colour: Colour): number {
  const levels = channels(colour).map((channel) => nearest(LEVELS, channel));
  const inCube = levels.reduce((rgb, level) => (rgb << 8) | (LEVELS[level] ?? 0), 0);
  const place = nearest([inCube, ...GREYS], colour);
  return place > 0 ? 215 + place : levels.reduce((index, level) => 6 * index + level, 0);
}

/** The SGR parameters of a foreground colour; a background's first number is 10 higher. */
export function sgr(colour: Colour, depth: Exclude<ColourDepth, "none">, background: boolean): string {
  const offset = background ? 10 : 0;
  if (depth === "true") return `${38 + offset};2;${channels(colour).join(";")}`;
  if (depth === "256") return `${38 + offset};5;${16 + nearestOf256(colour)}`;
  const index = nearest(BASIC, colour);
  return String((index < 8 ? 30 + index : 82 + index) + offset);
}
