import { z } from "zod";
import {
  BODY_KINDS,
  type Boss,
  type Elite,
  type Enemy,
  FORMATIONS,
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

export const missile = z.strictObject({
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
  exp: z.number().min(0).max(1e4),
  wisps: z.number().min(0).max(1e6),
};

const dying = z.discriminatedUnion("kind", [missile, summons]).optional();

export const enemy: z.ZodType<Enemy> = z.strictObject({
  ...creature,
  ...conduct,
  guard: percent.default(0),
  dying,
  pack: several.max(12).default(1),
  formation: keyword("night-formation", FORMATIONS).default("file"),
  leaves: duration.optional(),
});

export const elite: z.ZodType<Elite> = z.strictObject({
  id,
  name: text(),
  tip: text(),
  speed: count.max(300).default(0),
  haste: count.max(300).default(0),
  ward: pixels.default(0),
  pulse: missile.optional(),
  dying,
});

const [dazes, every, lasts] = [
  duration,
  milliseconds.min(1000).transform(ticksIn),
  milliseconds.min(1000).transform(ticksIn),
];
const helpers = { enemy: reference("enemies"), count: several.max(12) };
const mechanic = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("throw"), dazes }),
  z.strictObject({ kind: z.literal("tail"), dazes, every, ...helpers }),
  z.strictObject({ kind: z.literal("doubles"), dazes, every, ...helpers, exposedBy: percent }),
  z.strictObject({ kind: z.literal("devour"), most: positive.max(100), attack: missile }),
  z.strictObject({ kind: z.literal("current"), every, speed: speed.max(20) }),
  z.strictObject({ kind: z.enum(["decree", "offering"]), dazes, every, lasts, attack: missile }),
]);

export const boss: z.ZodType<Boss> = z.strictObject({
  ...creature,
  farewell: text(),
  mechanic: mechanic.optional(),
  phases: z
    .array(
      z.strictObject({ from: percent, line: text(), terrain: reference("terrains").optional(), ...conduct }),
    )
    .min(1)
    .refine(
      (phases) =>
        phases.every(({ from }, at) => (at === 0 ? from === 100 : from < (phases[at - 1]?.from ?? 0))),
      problem("night-phase-order"),
    ),
});
