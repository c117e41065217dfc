import { z } from "zod";
import {
  BODY_KINDS,
  type Boss,
  type Enemy,
  MISSILE_KINDS,
  MOVES,
} from "../../../engine/night/climb/content.js";
import { WARNING } from "../../../engine/night/fight/space.js";
import { SECOND, ticksIn } from "../../../engine/time.js";
import { count, id, keyword, percent, positive, problem, reference, sprite, text } from "../../fields.js";

const milliseconds = z.int().min(0).max(600_000);
/** Milliseconds, loaded as ticks. */
export const duration = milliseconds.transform(ticksIn);
export const pixels = z.int().min(0).max(200);
export const speed = z.int().min(1).max(600);
export const several = z.int().min(1).max(40);

const timed = {
  warn: milliseconds
    .refine((time) => time * SECOND >= WARNING * 1000, problem("night-short-warning"))
    .transform(ticksIn)
    .prefault(700),
  rest: duration.prefault(2000),
  within: pixels.default(80),
};

const missile = z.strictObject({
  kind: z.enum(MISSILE_KINDS),
  ...timed,
  look: reference("looks"),
  count: several.default(1),
  speed: speed.default(30),
  spread: pixels.default(0),
  stagger: duration.prefault(0),
  lift: pixels.default(0),
  width: pixels.min(1).optional(),
  height: pixels.min(1).optional(),
  lasts: duration.prefault(300),
  bounces: count.max(9).default(0),
});
const body = z.strictObject({
  kind: z.enum(BODY_KINDS),
  ...timed,
  speed: speed.default(50),
  distance: pixels.min(1).default(40),
});
const summons = z.strictObject({
  kind: z.literal("summon"),
  ...timed,
  enemy: reference("enemies"),
  count: several.default(1),
});

const conduct = {
  move: z.strictObject({
    kind: keyword("night-move", MOVES),
    speed: speed.default(10),
    keep: pixels.default(0),
    height: pixels.max(30).default(8),
  }),
  attacks: z.array(z.discriminatedUnion("kind", [missile, body, summons])).default([]),
};
const creature = {
  id,
  name: text(),
  tip: text(),
  sprite: sprite.optional(),
  hp: positive.max(1e7),
  exp: count.max(1e4),
  wisps: count.max(1e6),
};

export const enemy: z.ZodType<Enemy> = z.strictObject({
  ...creature,
  ...conduct,
  guard: percent.default(0),
  dying: z.discriminatedUnion("kind", [missile, summons]).optional(),
});

export const boss: z.ZodType<Boss> = z.strictObject({
  ...creature,
  farewell: text(),
  phases: z
    .array(z.strictObject({ from: percent, line: text(), ...conduct }))
    .min(1)
    .refine(
      (phases) =>
        phases.every(({ from }, at) => (at === 0 ? from === 100 : from < (phases[at - 1]?.from ?? 0))),
      problem("night-phase-order"),
    ),
});
