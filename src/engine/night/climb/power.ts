// A build's damage, estimated without a fight: for the pause screen's shares, and for bots.
import { sum } from "../../numbers.js";
import { tableOf } from "../../records.js";
import { SECOND } from "../../time.js";
import { type Arm, buildOf } from "./build.js";
import {
  type ClimbContent,
  FAMILY_OF,
  type NightRules,
  type NightStage,
  STATS,
  type Stat,
  type Trigger,
  type Weapon,
} from "./content.js";
import type { Kit } from "./state.js";

interface Volley extends Pick<Weapon, "count" | "reach" | "blast" | "lasts" | "homing"> {
  /** Foes that one shot hits, with its piercing. */
  through: number;
}

const aimed = ({ count, homing }: Volley): number => 1 + (count - 1) * (homing ? 0.9 : 0.55);

/** Blows that one volley lands in an ordinary crowd. They are fitted to what each form deals in the bots' ambushes. */
const BLOWS: Record<Weapon["form"], (volley: Volley) => number> = {
  bolt: (it) => 1.3 * aimed(it) * it.through,
  ring: (it) => it.count * (it.homing ? 0.8 : it.reach / 360) * it.through,
  boomerang: (it) => (it.reach / 20) * aimed(it),
  lob: (it) => aimed(it) * (0.9 + it.blast / 12),
  rain: (it) => it.count * (0.9 + it.blast / 12),
  orbit: (it) => (it.count * it.reach * it.reach) / 1500,
  lightning: (it) => it.count * 1.4,
  wave: () => 2.9,
  beam: () => 4,
  slash: (it) => it.reach / 17,
  nova: (it) => Math.min(16, (it.reach * it.reach) / 190),
  patch: (it) => (it.lasts * it.reach) / 1500,
  mend: () => 0,
};

/** Blows that one volley lands on a boss by itself. */
const BLOWS_ON_ONE: Record<Weapon["form"], (volley: Volley) => number> = {
  ...tableOf(["bolt", "lob"], () => aimed),
  ...tableOf(["wave", "beam", "slash", "nova"], () => () => 1),
  ring: (it) => it.count * (it.homing ? 0.9 : 0.12),
  boomerang: (it) => 2 * aimed(it),
  rain: (it) => it.count * 0.8,
  orbit: (it) => (it.count * it.reach) / 60,
  lightning: (it) => it.count,
  patch: (it) => it.lasts / 200,
  mend: () => 0,
};

export type Against = "crowd" | "boss";

/** The forms whose reach grows with `size`. */
const SIZED: readonly Weapon["form"][] = ["slash", "nova", "patch"];

/** Ticks between two of each trigger, in ordinary play. */
const PACE: Record<Trigger, number> = { time: 0, dash: 900, jump: 700, land: 1300, kill: 6 };

/** Percent more damage for each point of a stat. Those at 0 are counted by `outputOf`, or deal none. */
const DAMAGE: Record<Stat, number> = {
  damage: 1,
  ...tableOf(["poise", "stride", "near"], () => 0.35),
  far: 0.2,
  aloft: 0.3,
  ...tableOf(["giant", "kindle", "shatter", "twin", "stand", "lend", "hop", "burst", "steady"], () => 0),
  ...tableOf(["might", "parry", "interrupt", "stoke", "refresh"], () => 0),
  ...tableOf(["riposte", "reheat", "spill"], () => 0.15),
  salvo: 25,
  ...tableOf(["rate", "frenzy", "count", "pierce", "size", "reach", "homing", "lone", "blinkers"], () => 0),
  ...tableOf(["crit", "burn", "chain", "execute", "bounce", "chill", "shove", "crowd"], () => 0),
  ...tableOf(["walk", "spring", "airJumps", "glide", "plunge", "restless"], () => 0),
  ...tableOf(["dashRate", "dashGuard", "dashRefund", "dashLength", "dashCharges", "dashLift"], () => 0),
  ...tableOf(["sluggish", "dread", "foresight", "magnet", "exp", "wisps", "forage"], () => 0),
  ...tableOf(["allyDamage", "allyGuard", "capture", "rerolls", "headStart"], () => 0),
};

/** The stats that do nothing but what is estimated here. */
export const DAMAGE_STATS: readonly Stat[] = [
  ...([
    "damage",
    "might",
    "rate",
    "count",
    "pierce",
    "crit",
    "burn",
    "chain",
    "giant",
    "kindle",
    "shatter",
  ] as const),
  ...(["poise", "stride", "aloft", "near", "far", "lone", "frenzy"] as const),
];

/** Percents that each multiply a weapon's damage. */
function boostsOf({ strikes }: NightRules, { weapon, stats }: Arm, against: Against): number[] {
  const [burn, chill] = [weapon.burn + stats.burn, weapon.chill + stats.chill];
  const ailing = (burn > 0 ? 0.5 : 0.1) * stats.kindle + (chill > 0 ? 0.5 : 0.1) * stats.shatter;
  const inCrowd = stats.chain * strikes.chain * 0.6 + stats.execute * 0.7 + stats.burst * 0.9;
  return [
    Math.max(10, 100 + sum(STATS, (stat) => stats[stat] * DAMAGE[stat])),
    100 + (Math.min(100, stats.crit) * (strikes.crit - 100)) / 100,
    100 +
      (against === "boss"
        ? stats.giant + 2 * ailing + burn
        : inCrowd + 0.1 * stats.giant + ailing + burn / 3),
    100 + 0.9 * stats.twin + 0.2 * stats.stand + 2 * stats.lend,
    stats.blinkers > 0 ? 65 : 100,
  ];
}

/** One weapon's damage a second. */
export function outputOf({ nightRules }: ClimbContent, arm: Arm, against: Against = "crowd"): number {
  const { weapon, rank, stats, might, pace } = arm;
  const size = Math.max(0.3, 1 + stats.size / 100);
  const blows = (against === "boss" ? BLOWS_ON_ONE : BLOWS)[weapon.form]({
    count: Math.max(1, weapon.count + weapon.more * (rank - 1) + stats.count),
    through: 1 + 0.2 * Math.min(4, weapon.pierce + stats.pierce),
    homing: weapon.homing || (stats.homing > 0 && (weapon.form === "bolt" || weapon.form === "ring")),
    reach: weapon.reach * (SIZED.includes(weapon.form) ? size : 1),
    blast: weapon.blast * size,
    lasts: weapon.lasts,
  });
  const rate = (pace * Math.max(25, 100 + stats.rate + 7 * stats.frenzy)) / 100;
  const every = Math.max(weapon.every / rate, PACE[weapon.on]);
  const volleys = (against === "boss" && weapon.on === "kill" ? 0 : 1 / every) + stats.hop / 100 / PACE.jump;
  // Some of a heavy blow is wasted on a crowd.
  const weight = against === "crowd" && might > 1 ? 1 + 0.8 * (might - 1) : might;
  const damage = weapon.damage * weight * (1 + (nightRules.strikes.rank * (rank - 1)) / 100);
  return boostsOf(nightRules, arm, against).reduce(
    (total, percent) => (total * percent) / 100,
    damage * blows * volleys * SECOND,
  );
}

/** Percent of its damage that a weapon deals on a stage. */
export function suitOf(
  { strikes }: NightRules,
  stage: NightStage | undefined,
  { weapon, stats }: Arm,
): number {
  if (!stage) return 100;
  const family = FAMILY_OF[weapon.form];
  if (stats.steady > 0 || (family && family === stage.lie?.favours)) return strikes.favoured;
  return family && family === stage.lie?.hampers ? strikes.hampered : 100;
}

/** Damage a second, on this stage if one is given. */
export function powerOf(content: ClimbContent, kit: Kit, stage?: NightStage, against?: Against): number {
  return sum(
    buildOf(content, kit).weapons,
    (arm) => (outputOf(content, arm, against) * suitOf(content.nightRules, stage, arm)) / 100,
  );
}

/** A build is strong or weak for a stage when it is this many times over or under the stage's par. */
const MARGIN = 1.2;
/** Percent that each party member who is standing adds to the hero's damage. */
const COMPANION = 12;

export interface Outlook {
  /** The damage that would be brought, as a percent of the stage's par. */
  percent: number;
  verdict: "weak" | "fair" | "strong";
}

/** For a hero who goes on to a stage, with its pact and `companions` standing. Undefined if it has no par. */
export function outlookFor(
  content: ClimbContent,
  kit: Kit,
  stage: NightStage,
  companions = 0,
): Outlook | undefined {
  const { par, pact } = stage;
  if (par === undefined) return undefined;
  const lent = pact ? { ...kit, cards: { ...kit.cards, [pact]: 1 } } : kit;
  const percent = Math.round((powerOf(content, lent, stage) * (100 + COMPANION * companions)) / par);
  return { percent, verdict: percent * MARGIN < 100 ? "weak" : percent > 100 * MARGIN ? "strong" : "fair" };
}

/** The road that suits a build clearly less than another of these does, if there is one. */
export function harderRoad(
  content: ClimbContent,
  kit: Kit,
  roads: readonly NightStage[],
): NightStage | undefined {
  const percents = roads.map((road) => outlookFor(content, kit, road)?.percent ?? 100);
  const least = Math.min(...percents);
  return least * MARGIN < Math.max(...percents) ? roads[percents.indexOf(least)] : undefined;
}
