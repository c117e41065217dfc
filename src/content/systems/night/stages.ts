import { z } from "zod";
import {
  EXTRAS,
  FAMILIES,
  type NightRules,
  type NightStage,
  type Omen,
  PLACES,
  type Terrain,
} from "../../../engine/night/climb/content.js";
import { TILE_MARKS, TILES_A_SCREEN } from "../../../engine/night/fight/land.js";
import { all, count, id, keyword, percent, positive, problem, reference, rows, text } from "../../fields.js";
import { scenery } from "./art.js";
import { duration, missile, pixels, several, speed } from "./creatures.js";
import { huntRules, mastery } from "./recruits.js";

const TALLEST = 6;

/** A wall that a plain jump cannot climb would shut the way. Screens meet at heights of 1 or 2. */
function isWalkable(map: string[]): boolean {
  const heights = Array.from(
    { length: TILES_A_SCREEN },
    (_, x) => map.length - map.findIndex((row) => row[x] === "#"),
  );
  return [1, ...heights, 1].every((height, x, all) => Math.abs(height - (all[x - 1] ?? 1)) <= 3);
}

export const terrain: z.ZodType<Terrain> = z.strictObject({
  id,
  map: rows
    .refine((map) => [...map.join("")].every((tile) => TILE_MARKS.includes(tile)), problem("night-tile"))
    .refine(
      (map) =>
        map.length <= TALLEST &&
        map.at(-1) === "#".repeat(TILES_A_SCREEN) &&
        map.every((row) => row.length <= TILES_A_SCREEN),
      { ...problem("night-map-size"), abort: true },
    )
    .refine(isWalkable, problem("night-wall")),
});

const level = positive.max(999);
const some = (section: string): z.ZodType<string[]> => z.array(reference(section)).min(1);

const ambush = z.strictObject({
  lasts: duration,
  enemies: z
    .record(reference("enemies"), positive.max(999))
    .refine((enemies) => Object.keys(enemies).length > 0, problem("empty")),
  crowd: count.max(40).default(0),
  singles: several.optional(),
  elites: count.max(20).default(0),
});

const family = keyword("night-family", FAMILIES);

const lure = z.strictObject({
  name: text(),
  look: reference("looks"),
  lift: pixels.max(12).default(0),
  time: duration.prefault(0),
  heat: percent.default(0),
  blow: duration.prefault(0),
  chill: percent.default(0),
  wisps: count.default(0),
  clears: z.boolean().default(false),
  rallies: z.boolean().default(false),
});

export const stage: z.ZodType<NightStage> = z.strictObject({
  id,
  name: text(),
  about: text(),
  tier: several,
  scenery: scenery.optional(),
  beside: reference("nightStages").optional(),
  pact: reference("cards").optional(),
  par: positive.optional(),
  miniboss: reference("enemies").optional(),
  menace: missile.optional(),
  patience: positive.max(1000).optional(),
  lure: lure.optional(),
  thorns: reference("looks"),
  paths: some("terrains"),
  arenas: some("terrains"),
  segments: z
    .array(
      z.strictObject({
        name: text(),
        level,
        strays: some("enemies"),
        ambushes: z.array(ambush).min(1).max(9),
        chest: z.boolean().default(false),
      }),
    )
    .min(1)
    .max(9),
  lair: z.strictObject({
    name: text(),
    level,
    terrain: reference("terrains"),
    boss: reference("bosses"),
  }),
  lie: z.strictObject({ favours: family, hampers: family, about: text() }).optional(),
});

export const omen: z.ZodType<Omen> = z.strictObject({
  id,
  name: text(),
  about: text(),
  elites: count.max(20).default(0),
  fewerPlaces: count.max(9).default(0),
  fewerOffered: count.max(2).default(0),
  wind: count.max(20).default(0),
  menace: missile.optional(),
  dying: missile.optional(),
});

const share = z.number().min(0).max(10_000);

const growth = z.strictObject({ linear: share, square: share, cube: share.default(0) });

export const rules: z.ZodType<NightRules> = z.strictObject({
  hero: z.strictObject({
    weapon: reference("weapons"),
    walk: speed,
    jump: speed,
    dash: z.strictObject({ speed, lasts: duration, guard: duration, every: duration }),
    magnet: pixels,
    shock: pixels,
  }),
  clearing: reference("terrains"),
  pathScreens: several,
  paths: z.strictObject({
    every: duration.refine((ticks) => ticks > 0, problem("empty")),
    most: count,
    crowd: share,
    hp: share,
    exp: count,
    heat: percent,
    wisps: count,
  }),
  exp: z.strictObject({
    step: positive,
    offset: count,
    grace: count,
    falloff: percent,
    floor: percent,
    early: z.array(share),
  }),
  toughness: growth,
  bossToughness: growth,
  surge: z.strictObject({
    near: pixels.min(1),
    perLevel: share,
    most: speed,
  }),
  boil: z.strictObject({
    kills: positive,
    killsPerLevel: count,
    single: count,
    boss: count,
    blow: duration,
    guard: duration,
    lasts: duration,
    rate: share,
    wisps: share,
  }),
  trample: z.strictObject({ wisps: share, refund: positive }),
  cards: z.strictObject({
    offered: several.max(3),
    weights: z.strictObject({
      common: positive,
      rare: positive,
      union: positive,
      garnish: positive,
      secret: positive,
      bargain: positive,
    }),
    favour: positive,
    least: percent,
    places: all(PLACES, several),
    unionRank: several,
    levelsPerRank: positive,
    pastRanks: several,
    extras: all(EXTRAS, z.strictObject({ from: count, most: count })),
    glazes: z.strictObject({ from: count, every: positive, most: count }),
    pass: count,
  }),
  elite: z.strictObject({ hp: share.min(100), spoils: share, warded: percent }),
  boss: z.strictObject({
    aim: duration,
    count: duration,
    bounty: share,
    shortest: duration,
    tires: duration,
    tiresBy: duration,
    longest: duration,
    dazed: share,
  }),
  waking: z.strictObject({
    every: duration,
    quickens: duration.refine((ticks) => ticks > 0, problem("empty")),
    least: duration,
    tremor: missile,
    rebuke: missile,
    fury: share,
    loiter: duration,
    spare: share,
  }),
  lures: z.strictObject({ every: duration, away: pixels, lasts: duration }),
  forks: z.strictObject({
    hard: z.strictObject({ crowd: share, elites: count.max(20), wisps: share }),
    pedlar: z.strictObject({ wares: several.max(3), price: count }),
  }),
  lesson: z.strictObject({ patience: duration, jump: missile, dash: missile, target: reference("enemies") }),
  strikes: z.strictObject({
    rank: share,
    crit: share,
    chain: share,
    spill: percent,
    favoured: share,
    hampered: share,
    chillCap: percent,
    slowCap: percent.max(90),
  }),
  allies: z.strictObject({
    power: positive,
    leastPower: count,
    damagePerLevel: share,
    wound: count,
    levelsPerWound: positive,
    guard: z.strictObject({ post: pixels, wounds: share }),
    striker: z.strictObject({ leash: pixels }),
    hexer: z.strictObject({ lasts: duration, damage: share }),
    gatherer: z.strictObject({ wisps: share }),
    shares: z.strictObject({ guard: share, striker: share, hexer: share, gatherer: share }),
    openings: z.strictObject({ lasts: duration, crowd: several, near: pixels, close: pixels }),
    timed: z.strictObject({
      damage: share,
      chain: share,
      follows: duration,
      stretch: share,
      blow: count.max(1e6),
      foes: several,
      wait: count.max(100),
    }),
    mastery,
  }),
  hunt: huntRules,
  barriers: z.strictObject({
    fromStep: count,
    at: z.array(percent).max(4),
    lasts: duration.refine((ticks) => ticks > 0, problem("empty")),
    slows: percent,
    ready: duration,
    crack: duration,
    stun: duration,
    wisps: count.max(1000),
  }),
  hourLasts: duration.refine((ticks) => ticks > 0, problem("empty")),
  purse: z.strictObject({
    onward: share,
    harder: share,
    death: percent,
    deathOnward: percent,
    drinks: percent,
  }),
  guide: z.strictObject({
    gifts: z.array(count.max(50)),
    lead: count.max(50),
    cut: percent,
    weapons: count.max(9),
    picks: count,
  }),
  attackers: several,
  rewardChoices: several.max(2),
  supplyChance: percent,
  itemPrice: count,
  omen: z.strictObject({ toughness: share, haste: share, wisps: share }),
  stageHours: count.max(240),
  skills: z.array(id),
  supplies: z.record(reference("supplies"), count),
});
