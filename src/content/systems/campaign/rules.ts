import { z } from "zod";
import type { ShopRules } from "../../../engine/shop/rules.js";
import { CATEGORIES, LINES, MODIFIABLE, PERKS, SEASONS, WEEKDAYS } from "../../../engine/shop/vocabulary.js";
import { all, amount, count, keyword, percent, positive, reference, span } from "../../fields.js";
import { stat } from "./terms.js";

const size = z.number().min(0).max(1e6);
export const tastes = all(CATEGORIES, size);
const stake = { from: positive, below: count.optional() };
const wear = z.strictObject({
  daily: size,
  perSale: size,
  soundAbove: percent.min(1),
  qualityLoss: size,
  warnBelow: percent,
});

export const shopRules: z.ZodType<ShopRules> = z.strictObject({
  start: z.strictObject({
    cash: amount,
    stock: count,
    recipe: reference("recipes"),
    mastery: percent,
    awareness: count,
    district: reference("districts"),
    grade: reference("grades"),
  }),
  day: z.strictObject({ opensAt: z.int().min(0).max(23), hours: z.int().min(1).max(24), sleep: count }),
  year: z.strictObject({
    days: positive,
    judgedDays: positive,
    seasons: all(SEASONS, positive),
    demand: all(WEEKDAYS, count.max(1000)),
  }),
  stats: all(["max", "expToGain", "expOnSuccess"], positive),
  fatigue: all(["warning", "danger", "weak", "fainted"], positive),
  mood: all(["rested", "tired", "profit", "loss", "fade", "checkSwing"], z.int().min(-100).max(100)),
  money: z.strictObject({
    rent: count,
    upkeep: count,
    upkeepPerManagement: size.max(2),
    bankruptAfter: positive,
    month: positive,
  }),
  price: z.strictObject({
    step: positive,
    max: positive,
    maxScore: positive,
    fairAtZero: positive,
    fairPerQuality: size,
    fanPremium: count,
  }),
  stock: z.strictObject({
    ...all(["price", "room", "oldAfter", "dangerAfter"], positive).shape,
    ...all(["swing", "settle", "haggle", "standingFee"], percent).shape,
    ...all(["credit", "freshDays"], count).shape,
    qualityLoss: size,
  }),
  kitchen: z.strictObject({
    base: count,
    perStaff: count,
    perExtraProduct: count,
    perTech: size.max(2),
    worstFryer: percent,
    menuSize: positive,
  }),
  hygiene: wear,
  fryer: wear,
  customers: z.strictObject({
    ...all(["individuals", "loyalty", "regularChance", "letDown"], percent).shape,
    putOff: size.max(100),
    buysEvery: size.min(1),
    fanPull: size.min(1),
    seasons: all(SEASONS, tastes),
  }),
  awareness: z.strictObject({
    ...all(["perSale", "dailyLoss", "withoutLead", "perShare", "perRegular"], size).shape,
    wonPerPoint: positive,
    fade: percent,
  }),
  staff: z.strictObject({
    ...all(["most", "baseWage", "wagePerRelief", "wageSpread"], count).shape,
    relief: span,
    mostRelief: percent,
    applicants: all(["success", "failure"], count.max(9)),
  }),
  research: z.strictObject({
    stats: all(LINES, stat),
    difficulty: all(PERKS, z.array(positive)),
    gain: all(PERKS, size),
    recipeDifficulty: positive,
    foundMastery: percent,
  }),
  rivals: z.strictObject({
    ...all(
      ["cash", "reserve", "awareness", "newcomerAwareness", "stanceDays", "lowestMarkup", "improveBy"],
      count,
    ).shape,
    perDistrict: count.max(4),
    delay: span,
    replacedAfter: span,
    fightsAfter: positive,
    fightsWith: count,
    stockDays: size,
    tendBelow: percent,
  }),
  backing: z.strictObject({
    outlets: z.array(z.strictObject(stake)),
    perBranch: percent,
    outletChance: percent,
    lastOutlet: count,
    reviews: z.array(z.strictObject({ day: positive, below: z.array(count).max(9) })),
    outletCounts: count.max(1000),
    notice: all(["outlet", "campaign"], positive),
    outletGives: z.partialRecord(keyword("modifier", MODIFIABLE), z.int()),
    campaigns: z.array(z.strictObject({ ...stake, work: reference("work"), chance: percent })),
  }),
});
