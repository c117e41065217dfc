import { setImmediate } from "node:timers/promises";
import { openStream, pick, randomInt } from "../../src/engine/random.js";

const STRAYS = [
  ..."0189qxz/?~ ㅂㄷ왜😀\t\r\x7f\x00",
  "\x1b[3~",
  "\x1b[1;5R",
  "\x1b[O",
  "\x1b[1;1:3B",
  "\x1b[200~닭\x1b[2J\n/..\x1b[201~",
];
const SIZES = [
  [80, 24],
  [80, 24],
  [81, 25],
  [120, 24],
  [80, 60],
  [133, 41],
  [300, 100],
];

/** Mostly a key that the screen listens for, so that play goes somewhere; else anything a terminal sends. */
function move(screen, stream) {
  const { columns, rows } = screen.display.device;
  const bound = screen.display.bindings().map(({ keys }) => keys);
  const luck = randomInt(stream, 1, 100);
  if (luck <= 62 && bound.length > 0) return ["press", pick(stream, pick(stream, bound)) ?? "enter"];
  if (luck <= 76) return ["type", pick(stream, STRAYS)];
  if (luck <= 88) {
    const at = [
      pick(stream, [0, 0, 2, 32, 64, 65]),
      randomInt(stream, 1, columns),
      randomInt(stream, 1, rows),
    ];
    return ["type", `\x1b[<${at.join(";")}M\x1b[<${at.join(";")}m`];
  }
  return luck <= 97 ? ["advance", pick(stream, [50, 450, 1300])] : ["resize", ...pick(stream, SIZES)];
}

/** Seeded random input. It throws, with the moves that led there, if the screen crashes or overflows. */
export async function monkey(screen, seed, count) {
  const stream = openStream(seed, "monkey");
  const moves = [];
  try {
    while (moves.length < count) {
      moves.push(move(screen, stream));
      const [method, ...given] = moves.at(-1);
      screen[method](...given);
      await setImmediate();
      if (/\p{Cc}/u.test(screen.cells().glyphs.join(""))) throw new Error("A control code is on the screen");
      const overflows = screen.overflows();
      if (overflows.length > 0)
        throw new Error(`This does not fit: ${overflows.join(" | ")}\n${screen.text()}`);
    }
  } catch (error) {
    error.message += `\nAfter ${JSON.stringify(moves)}`;
    throw error;
  }
}
