// A build's damage, estimated without a fight: for the pause screen's shares, and for bots.
import { sum } from "../../numbers.js";
import { tableOf } from "../../records.js";
import { SECOND } from "../../time.js";
import { type Build, buildOf } from "./build.js";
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
  ring: (it) => it.count * (it.homing ? 0.8 : it.reach / 280) * it.through,
  boomerang: (it) => (it.reach / 20) * aimed(it),
  lob: (it) => aimed(it) * (0.9 + it.blast / 12),
  rain: (it) => it.count * (0.9 + it.blast / 12),
  orbit: (it) => (it.count * it.reach * it.reach) / 1500,
  lightning: (it) => it.count * 1.4,
  wave: () => 3.6,
  beam: () => 4,
  slash: (it) => it.reach / 17,
  nova: (it) => Math.min(12, (it.reach * it.reach) / 190),
  patch: (it) => (it.lasts * it.reach) / 1500,
  mend: () => 0,
};

/** The forms whose reach grows with `size`. */
const SIZED: readonly Weapon["form"][] = ["slash", "nova", "patch"];

/** Ticks between two of each trigger, in ordinary play. */
const PACE: Record<Trigger, number> = { time: 0, dash: 900, jump: 400, land: 900, kill: 7 };

/** Percent more damage for each point of a stat. Those at 0 act through `BLOWS`, or deal none. */
const DAMAGE: Record<Stat, number> = {
  damage: 1,
  ...tableOf(["poise", "stride", "near"], () => 0.35),
  far: 0.2,
  ...tableOf(["giant", "kindle", "shatter", "aloft"], () => 0.3),
  ...tableOf(["riposte", "reheat", "spill"], () => 0.15),
  salvo: 25,
  ...tableOf(["rate", "frenzy", "count", "pierce", "size", "reach", "homing", "lone", "blinkers"], () => 0),
  ...tableOf(["crit", "burn", "chain", "execute", "bounce", "chill", "shove", "crowd"], () => 0),
  ...tableOf(["walk", "spring", "airJumps", "glide", "plunge", "restless"], () => 0),
  ...tableOf(["dashRate", "dashGuard", "dashRefund", "dashLength", "dashCharges", "dashLift"], () => 0),
  ...tableOf(["sluggish", "dread", "foresight", "magnet", "exp", "wisps", "forage"], () => 0),
  ...tableOf(["allyDamage", "allyGuard", "capture", "rerolls", "headStart"], () => 0),
};

function outputOf({ nightRules }: ClimbContent, { stats }: Build, weapon: Weapon, rank: number): number {
  const size = Math.max(0.3, 1 + stats.size / 100);
  const blows = BLOWS[weapon.form]({
    count: Math.max(1, weapon.count + weapon.more * (rank - 1) + stats.count),
    through: 1 + 0.2 * Math.min(4, weapon.pierce + stats.pierce),
    homing: weapon.homing || (stats.homing > 0 && (weapon.form === "bolt" || weapon.form === "ring")),
    reach: weapon.reach * (SIZED.includes(weapon.form) ? size : 1),
    blast: weapon.blast * size,
    lasts: weapon.lasts,
  });
  const rate = Math.max(25, 100 + stats.rate + 7 * stats.frenzy) / 100;
  const every = Math.max(weapon.every / rate, PACE[weapon.on]);
  const damage = weapon.damage * (1 + (nightRules.strikes.rank * (rank - 1)) / 100);
  return (damage * blows * (1 + (weapon.burn + stats.burn) / 160) * SECOND) / every;
}

/** Percent of its damage that a weapon deals on a stage. */
export function suitOf({ strikes }: NightRules, stage: NightStage | undefined, { form }: Weapon): number {
  if (!stage?.lie) return 100;
  const family = FAMILY_OF[form];
  return family === stage.lie.favours
    ? strikes.favoured
    : family === stage.lie.hampers
      ? strikes.hampered
      : 100;
}

/** Damage a second in a crowd, on this stage if one is given. */
export function powerOf(content: ClimbContent, kit: Kit, stage?: NightStage): number {
  const build = buildOf(content, kit);
  const { stats, weapons } = build;
  const { crit, chain } = content.nightRules.strikes;
  const percents = [
    Math.max(10, 100 + sum(STATS, (stat) => stats[stat] * DAMAGE[stat])),
    100 + (Math.min(100, stats.crit) * (crit - 100)) / 100,
    100 + stats.chain * chain * 0.6 + stats.execute * 0.7,
    stats.blinkers > 0 ? 65 : 100,
  ];
  const output = sum(
    weapons,
    ({ weapon, rank }) =>
      outputOf(content, build, weapon, rank) * (suitOf(content.nightRules, stage, weapon) / 100),
  );
  return percents.reduce((total, percent) => (total * percent) / 100, output);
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

/** Percent more wisps that a stage gives a hero who goes on to it with this outlook. */
export function daringFor({ nightRules }: ClimbContent, outlook: Outlook | undefined): number {
  return !outlook || outlook.verdict === "strong" ? 0 : nightRules.purse.daring[outlook.verdict];
}
