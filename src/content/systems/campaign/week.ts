import { z } from "zod";
import { SKIES } from "../../../engine/shop/premises/vocabulary.js";
import { CONTEST_MEASURES, SEASONS, SHOWN, WEEK_PARTS, WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { MOST_TRAITS, type WeekContent, type WeekRules } from "../../../engine/shop/week/content.js";
import {
  all,
  count,
  id,
  keyword,
  oneOrMany,
  percent,
  positive,
  reference,
  span,
  text,
} from "../../fields.js";
import { type ContentSystem, type Finding, list, table } from "../../system.js";
import { powers } from "./premises.js";
import { shopCondition, shopEffects, standing, stat, weight } from "./terms.js";

const named = { id, name: text() };
const described = { ...named, about: text() };
/** Bounded, because each visitor is served one by one. */
const change = z.int().min(-100).max(1000);
const share = count.max(1000);
const mood = z.int().min(-100).max(100);
const weekdays = oneOrMany(keyword("weekday", WEEKDAYS)).default([...WEEKDAYS]);
const seasons = oneOrMany(keyword("season", SEASONS)).optional();
export const crowdChanges = z.record(reference("crowds"), change).default({});

const weekRules: z.ZodType<WeekRules> = z.strictObject({
  arrives: all([...WEEK_PARTS, "trend"], positive),
  shown: all(SHOWN, positive),
  board: z.strictObject({
    occasions: span,
    weatherHolds: percent,
    holidayNotice: share,
    fadCrowds: share,
    quietDay: share,
  }),
  cravings: z.strictObject({
    ...all(["premium", "pull", "menuDraw", "baseDraw", "lure"], share).shape,
    lureDays: positive,
  }),
  special: z.strictObject({
    dealt: count.max(99),
    draw: share,
    repeated: percent,
    shared: percent,
    perService: z.number().min(0).max(2),
    pull: weight,
    gifts: count.max(9),
    markup: share,
  }),
  orders: z.strictObject({
    offered: count.max(6),
    step: positive,
    ...all(["spread", "chance", "bidChance", "underbid"], count.max(100)).shape,
    ...all(["time", "fatigue", "harder", "kitchen", "tip", "fine", "awareness", "restWeeks"], share).shape,
    perManagement: z.number().min(0).max(2),
    cookable: weight,
  }),
  dice: z.strictObject({
    count: count.max(9),
    openings: count.max(4),
    ...all(["critical", "fumble", "pushFatigue"], share).shape,
    ...all(["criticalMood", "fumbleMood", "pushedMood"], mood).shape,
  }),
  plan: z.strictObject({ stockDays: z.number().min(0).max(30) }),
  suggestion: z.strictObject({
    ...all(["adWorth", "researchWorth", "revenueWorth", "recipes", "reserve", "payback"], count).shape,
  }),
  traditions: z.strictObject({
    offered: count.max(4),
    weeks: positive,
    slots: positive.max(5),
    width: positive.max(20),
    places: positive.max(9),
    mostPlaces: positive.max(9),
  }),
  seasons: z.partialRecord(keyword("season", SEASONS), z.strictObject({ name: text(), modifiers: standing })),
  sites: all(["price", "pips"], all(["first", "more"], count)),
  contests: z.strictObject({ notice: count.max(8), plaque: standing }),
  rivalry: z.strictObject({
    ...all(["scoutedDays", "scoutedBonus", "regulars", "setback", "truceDays", "forSaleDays"], share).shape,
    wager: percent,
  }),
  short: all(["days", "judgedDays", "backers"], positive),
});

export const WEEK_SECTIONS: ContentSystem<WeekContent>["sections"] = {
  weekRules: table(weekRules, { asWritten: true }),
  dishTraits: list(z.strictObject(named)),
  crowds: list(
    z.strictObject({
      ...described,
      size: positive.max(1000),
      days: all(WEEKDAYS, share),
      purse: positive.max(1000).default(100),
      craves: oneOrMany(reference("dishTraits")),
      lured: z.boolean().default(false),
    }),
  ),
  weathers: list(
    z.strictObject({
      ...named,
      sky: keyword("value", SKIES).default("clear"),
      seasons: all(SEASONS, z.number().min(0).max(1000)),
      crowds: crowdChanges,
    }),
  ),
  occasions: list(
    z.strictObject({
      ...described,
      kind: keyword("kind", ["holiday", "match", "news"]).default("news"),
      days: span.optional(),
      weekdays,
      seasons,
      weight: weight.default(1),
      crowds: crowdChanges,
      craves: reference("dishTraits").optional(),
      chicken: change.default(0),
    }),
  ),
  orders: list(
    z.strictObject({
      ...named,
      ask: text(),
      thanks: text(),
      complaint: text(),
      face: reference("faces").optional(),
      crowd: reference("crowds"),
      trait: reference("dishTraits").optional(),
      quality: percent.optional(),
      size: positive.max(1000),
      price: positive.max(1e6),
      hours: count.max(24),
      stat,
      weekdays,
      occasion: reference("occasions").optional(),
      when: shopCondition.optional(),
      weight: weight.default(1),
      reward: shopEffects.optional(),
    }),
  ),
  openings: list(
    z.strictObject({
      ...described,
      dice: positive.max(3).default(1),
      roll: span.optional(),
      sum: span.optional(),
      within: count.max(100).optional(),
      fitting: reference("fittings").optional(),
      effects: shopEffects.default([]),
      powers,
    }),
  ),
  sites: list(z.strictObject({ ...described, powers })),
  traditions: list(z.strictObject({ ...described, powers })),
  trends: list(
    z.strictObject({
      ...described,
      crowds: crowdChanges,
      craves: z.record(reference("crowds"), oneOrMany(reference("dishTraits"))).default({}),
      modifiers: standing.default({}),
    }),
  ),
  contests: list(
    z.strictObject({
      ...described,
      measure: keyword("value", CONTEST_MEASURES),
      crowd: reference("crowds").optional(),
      trait: reference("dishTraits").optional(),
      seasons,
      modifiers: standing.default({}),
      bans: oneOrMany(reference("work")).default([]),
      crowds: crowdChanges,
      prize: shopEffects,
    }),
  ),
  techniques: list(z.strictObject({ ...described, city: reference("travelStages"), modifiers: standing })),
};

export function tooManyTraits({ dishTraits }: Pick<WeekContent, "dishTraits">): Finding[] {
  return dishTraits.slice(MOST_TRAITS).map(({ id }) => ({
    section: "dishTraits",
    id,
    path: ["id"],
    code: "too-many-traits",
    params: { limit: MOST_TRAITS },
  }));
}
