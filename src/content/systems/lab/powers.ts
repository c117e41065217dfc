// The schemas of changes, conditions and effects.

import { z } from "zod";
import { WIDTH } from "../../../engine/lab/physics/grid.js";
import {
  ARCHETYPES,
  type Changes,
  type ConditionArgs,
  DIALS,
  type EffectArgs,
  MEASURES,
  type Per,
  type Rule,
  STATES,
  STROKE_ACTS,
  STROKE_SHAPES,
  SWITCHES,
  TRIGGERS,
  type Tweaks,
} from "../../../engine/lab/vocabulary.js";
import { tableOf } from "../../../engine/records.js";
import {
  conditionOf,
  effectsOf,
  keyword,
  oneOrMany,
  problem,
  range,
  reference,
  type TermSchemas,
} from "../../fields.js";

export const between = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
export const archetype = keyword("archetype", ARCHETYPES);
export const material = reference("materials");
export const reaction = reference("reactions");
export const column = between(0, WIDTH - 1);
export const portion = { material, amount: between(1, 1000) };

export const stroke = z.strictObject({
  act: keyword("strokeAct", STROKE_ACTS),
  shape: keyword("strokeShape", STROKE_SHAPES).default("disc"),
  size: between(1, WIDTH * 2).default(4),
  material: material.optional(),
  mixed: material.optional(),
  states: oneOrMany(keyword("state", STATES)).default([]),
});

const share = { material, percent: between(-100, 1000) };
const TWEAK_SCHEMAS: TermSchemas<Tweaks> = {
  enable: reaction,
  disable: reaction,
  mute: archetype,
  alias: z.strictObject({ family: archetype, as: archetype }),
  boost: z.strictObject({ family: archetype, levels: between(1, 100) }),
  burst: z.strictObject({ reaction, by: between(1, 6) }),
  product: z.strictObject({ reaction, material }),
  convert: z.strictObject({ from: material, to: material }),
  float: z.strictObject({ material, on: material }),
  linger: z.strictObject(share),
  more: z.strictObject(share),
  deposit: z.strictObject({ ...portion, x: column }),
  chaser: z.strictObject(portion),
  lace: z.strictObject(portion),
  sink: material,
  liquefy: material,
  volatile: reaction,
  rooting: z.strictObject({ reaction, material }),
  device: z.strictObject({ id: reference("devices"), x: column.optional() }),
  impact: stroke,
  shatter: stroke,
};

export const changes = z.strictObject({
  ...tableOf(DIALS, () => between(-1000, 1000).optional()),
  ...tableOf(SWITCHES, () => z.literal(true).optional()),
  ...Object.fromEntries(
    Object.entries<z.ZodType>(TWEAK_SCHEMAS).map(([name, schema]) => [name, oneOrMany(schema).optional()]),
  ),
}) as z.ZodType<Changes>;

export const condition = conditionOf<ConditionArgs>({
  family: archetype,
  reaction,
  poured: material,
  holds: material,
  over: z.strictObject(portion),
  boss: z.boolean(),
  ...tableOf(MEASURES, () => range),
});

const every = between(1, 1000);
const per: z.ZodType<Per> = z
  .strictObject({
    ...tableOf(MEASURES, () => every.optional()),
    family: archetype.optional(),
    cells: z.strictObject({ family: archetype, every }).optional(),
    left: z.strictObject({ material, every }).optional(),
    inDeck: material.optional(),
  })
  .refine((terms) => Object.keys(terms).length === 1, problem("lab-one-count"));

const points = between(-1e6, 1e6);
const factor = z.number().min(0).max(1000);
const few = between(1, 10);
export const effects = effectsOf<EffectArgs>({
  chips: points,
  mult: z.number().min(-1e6).max(1e6),
  times: factor,
  echo: archetype,
  money: between(-1000, 1000),
  growChips: points,
  growMult: factor,
  growTimes: factor,
  worth: few,
  levelUp: few,
  pours: few,
  swaps: few,
  copyVial: few,
  tools: few,
  returnVial: between(1, 1),
});

export const rule: z.ZodType<Rule> = z.strictObject({
  on: keyword("labTrigger", TRIGGERS).default("pour"),
  when: condition.optional(),
  per: per.optional(),
  once: z.boolean().optional(),
  effects,
});
