import { z } from "zod";
import { OUTINGS } from "../../../engine/campaign/outings/content.js";
import { OUTING_MEASURES } from "../../../engine/campaign/outings/terms.js";
import type { CampaignConditions, CampaignEffects, Story } from "../../../engine/campaign/types.js";
import { ARCHETYPES } from "../../../engine/lab/vocabulary.js";
import { keysOf, tableOf } from "../../../engine/records.js";
import { MEASURES, type ShopConditions } from "../../../engine/shop/conditions.js";
import type { Check } from "../../../engine/shop/content.js";
import type { ShopEffects, StoreEffects } from "../../../engine/shop/effects.js";
import {
  CATEGORIES,
  GAP_CAUSES,
  LINES,
  MODIFIABLE,
  PERKS,
  SEASONS,
  STATS,
  WEEKDAYS,
} from "../../../engine/shop/vocabulary.js";
import {
  amount,
  conditionOf,
  count,
  effectsOf,
  id,
  keyword,
  oneOrMany,
  percent,
  positive,
  problem,
  range,
  reference,
  span,
  type TermSchemas,
} from "../../fields.js";

export const stat = keyword("stat", STATS);
export const category = keyword("category", CATEGORIES);
export const line = keyword("line", LINES);
export const family = keyword("value", ARCHETYPES);
const outing = keyword("value", OUTINGS);
export const modifiable = keyword("modifier", MODIFIABLE);
/** A change to something that runs from 0 to 100. */
const points = z.int().min(-1000).max(1000);

/** Percent: a hundred days' takings. */
const MOST_TAKINGS = 10_000;
export const weight = z.number().positive().max(1e6);

export const check: z.ZodType<Check> = z.strictObject({
  stat: stat.optional(),
  chance: z.int().min(0).max(100),
});

const SHOP_CONDITIONS: TermSchemas<ShopConditions> = {
  ...tableOf(keysOf(MEASURES), () => range),
  weather: oneOrMany(reference("weathers")),
  occasion: oneOrMany(keyword("kind", ["holiday", "match", "news"])),
  district: oneOrMany(reference("districts")),
  fitting: oneOrMany(reference("fittings")),
  style: oneOrMany(reference("shopStyles")),
  staffTrait: oneOrMany(reference("staffTraits")),
  season: oneOrMany(keyword("season", SEASONS)),
  weekday: oneOrMany(keyword("weekday", WEEKDAYS)),
  character: oneOrMany(reference("characters")),
  stat: z.partialRecord(stat, range),
  research: z.partialRecord(keyword("line", PERKS), range),
  sells: oneOrMany(reference("recipes")),
  sellsCategory: oneOrMany(category),
  knows: oneOrMany(reference("recipes")),
  running: oneOrMany(modifiable),
  canCopy: z.boolean(),
  short: z.boolean(),
  behindBy: oneOrMany(keyword("value", GAP_CAUSES)),
};

export const CONDITIONS: TermSchemas<CampaignConditions> = {
  ...SHOP_CONDITIONS,
  flag: oneOrMany(id),
  seen: oneOrMany(reference("events")),
  rival: oneOrMany(reference("rivals")),
  difficulty: oneOrMany(reference("difficulties")),
  counter: z.record(reference("counters"), range),
  keepsake: oneOrMany(reference("keepsakes")),
  afford: positive.max(MOST_TAKINGS),
  ...tableOf(keysOf(OUTING_MEASURES), () => range),
  open: oneOrMany(outing),
  visited: oneOrMany(reference("travelStages")),
  cleared: oneOrMany(reference("nightStages")),
  hasRecruit: oneOrMany(reference("recruitable")),
  working: oneOrMany(reference("recruitable")),
  bond: z.strictObject({ spirit: reference("recruitable"), hearts: range }),
  city: oneOrMany(reference("travelStages")),
  stage: oneOrMany(reference("nightStages")),
  spirit: oneOrMany(reference("recruitable")),
  family: oneOrMany(family),
};

/** A percent of a million would send a billion customers through the door, one by one. */
export function isSane({ what, by }: { what: string; by: number }): boolean {
  return what === "ads" || what === "income" || what === "sides" || Math.abs(by) <= 1000;
}

export const standing = z
  .partialRecord(modifiable, amount)
  .refine(
    (all) => Object.entries(all).every(([what, by]) => isSane({ what, by })),
    problem("modifier-too-large"),
  );

const STORE_EFFECTS: TermSchemas<StoreEffects> = {
  cash: amount,
  stock: amount,
  cullOld: percent,
  cullDangerous: percent,
  hygiene: points,
  fryer: points,
  awareness: amount,
  modifier: oneOrMany(
    z.strictObject({ what: modifiable, by: amount, days: positive }).refine(isSane, {
      ...problem("modifier-too-large"),
      path: ["by"],
    }),
  ),
};

const SHOP_EFFECTS: TermSchemas<ShopEffects> = {
  ...STORE_EFFECTS,
  hours: z.int().min(-24).max(24),
  fatigue: points,
  happiness: points,
  exp: z.partialRecord(stat, points),
  stat: z.partialRecord(stat, points),
  regulars: points,
  recipe: reference("recipes"),
  randomRecipe: z.literal(true),
  copyRecipe: z.literal(true),
  mastery: points,
  research: z.partialRecord(line, points),
  staff: keyword("value", ["join", "leave"]),
  growth: positive.max(1000),
  fitting: reference("fittings"),
  manager: z.strictObject({ stats: span, wage: count, strategy: reference("strategies").optional() }),
  rival: effectsOf(STORE_EFFECTS),
  sauce: reference("dishTraits"),
  technique: reference("techniques"),
};

const innerEffects = z.lazy((): z.ZodType<Story["effects"]> => effects);

export const EFFECTS: TermSchemas<CampaignEffects> = {
  ...SHOP_EFFECTS,
  flag: oneOrMany(
    z.union([id.transform((name) => ({ name })), z.strictObject({ name: id, days: positive.optional() })]),
  ),
  unflag: oneOrMany(id),
  favour: reference("favours"),
  open: outing,
  wild: positive,
  wisps: amount,
  vial: reference("vials"),
  learn: z.strictObject({ recipe: reference("recipes"), mastery: count.max(100) }),
  capture: reference("recruitable"),
  recruit: reference("recruitable"),
  takings: z.number().min(-MOST_TAKINGS).max(MOST_TAKINGS),
  add: z.record(reference("counters"), amount),
  set: z.record(reference("counters"), amount),
  keepsake: reference("keepsakes"),
  end: reference("endings"),
  if: z
    .strictObject({
      when: z.lazy(() => condition),
      then: innerEffects.optional(),
      else: innerEffects.optional(),
    })
    .refine((branch) => (branch.then ?? branch.else) !== undefined, problem("needs-branch")),
  oneOf: z.array(z.strictObject({ weight: weight.default(1), effects: innerEffects.default([]) })).min(2),
};

export const shopCondition = conditionOf(SHOP_CONDITIONS);
export const shopEffects = effectsOf(SHOP_EFFECTS);
export const condition = conditionOf(CONDITIONS);
export const effects = effectsOf(EFFECTS);
