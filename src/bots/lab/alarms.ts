// An alarm needs the whole 99.9% interval past its threshold: with a hundred objects, a looser rule would
// always find some.
import { findEntry } from "../../engine/entries.js";
import type { LabContent } from "../../engine/lab/content.js";
import { stakeRank } from "../../engine/lab/laws.js";
import type { KeysUnder } from "../../engine/messages.js";
import type { Estimate } from "../statistics.js";
import type { Alarm, Conditions, Figure } from "../study.js";
import { idOf, kindOf, type Measures } from "./measures.js";

export const LIMITS = {
  /** Win rate that one object may add. */
  worth: 0.1,
  archetype: 0.4,
  /** The share of wins that each archetype should take, once all eight are open. */
  fairShare: { least: 0.06, most: 0.25 },
  /** The share of rounds in which one vial may make the best pour. */
  finisher: 0.6,
  pickRate: { least: 0.03, most: 0.4 },
  strongBot: 0.98,
  /** The share of runs that a plan may win without looking at the board. */
  lazyBot: 0.03,
  runaway: 10,
  purchases: { least: 1, most: 2 },
  /** The share of runs that may meet three shops in a row with nothing affordable. */
  starved: 0.01,
  /** Rerolls a shop from which they are too cheap. */
  rerolls: 5,
};

type Band = Partial<Record<"least" | "most", number>>;

/** Win rates on the first stake, with everything unlocked. */
const BANDS: Record<"first" | "other", Record<string, Band>> = {
  first: {
    random: { most: 0.05 },
    reader: { least: 0.15, most: 0.35 },
    greedy: { least: 0.3, most: 0.5 },
    lookahead: { least: 0.8, most: 0.95 },
  },
  other: { greedy: { least: 0.25, most: 0.55 } },
};

export type Raised = Omit<Alarm, "message"> & { code: KeysUnder<"lab.alarm.">; figure: Figure };

/** Rares and legendaries are meant to define a build. */
function definesBuild(content: LabContent, id: string): boolean {
  const rarity = findEntry(content.catalysts, id)?.rarity;
  return rarity === "rare" || rarity === "legendary";
}

export function alarmsOf(
  content: LabContent,
  measures: Measures,
  { bot, chosen, unlocked }: Conditions,
): Raised[] {
  const alarms: Raised[] = [];
  function check(
    code: Raised["code"],
    estimate: Estimate | undefined,
    { least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY }: Band,
    { unit, ...about }: Pick<Alarm, "subject" | "excused"> & Pick<Figure, "unit"> = {},
  ): void {
    if (estimate && (estimate.high < least || estimate.low > most))
      alarms.push({ code, ...about, figure: { ...estimate, ...(unit && { unit }) } });
  }
  if (bot === "matcher" || bot === "recipe" || bot === "hoarder") {
    check("lazy-wins", measures.winRate, { most: LIMITS.lazyBot }, { subject: bot, unit: "share" });
    return alarms;
  }
  const firstStake = chosen.stake === undefined || stakeRank(content, chosen.stake) === 0;
  const firstDeck = chosen.deck === undefined || chosen.deck === content.decks[0]?.id;
  const band = unlocked && firstStake && BANDS[firstDeck ? "first" : "other"][bot];
  if (band) check("off-band", measures.winRate, band, { subject: bot, unit: "share" });
  // What a random player takes or skips says nothing about it, and the shop is tuned for the greedy one.
  if (bot === "random") return alarms;
  const shops = bot === "greedy";
  for (const { object, worth, pickRate } of measures.objects) {
    const about = {
      subject: object,
      excused: kindOf(object) === "catalyst" && definesBuild(content, idOf(object)),
    };
    check("overpowered", worth, { most: LIMITS.worth }, { ...about, unit: "points" });
    if (!shops) continue;
    check("dead", pickRate, { least: LIMITS.pickRate.least }, { ...about, unit: "share" });
    // An opened pack gives one of its three, so for a vial a third is par.
    if (kindOf(object) !== "vial")
      check("must-pick", pickRate, { most: LIMITS.pickRate.most }, { ...about, unit: "share" });
  }
  for (const { archetype, share } of measures.archetypes) {
    check("dominant", share, { most: LIMITS.archetype }, { subject: archetype, unit: "share" });
    // The other decks are meant to lean on an archetype.
    if (unlocked && firstDeck && share.low <= LIMITS.archetype)
      check("lopsided", share, LIMITS.fairShare, { subject: archetype, unit: "share" });
  }
  for (const { vial, share } of measures.finishers)
    check("one-vial", share, { most: LIMITS.finisher }, { subject: vial, unit: "share" });
  const runaways = measures.combinations.filter(({ factor }) => factor.low > LIMITS.runaway);
  for (const { catalysts, factor } of runaways) {
    const hasPart = runaways.some(
      (part) =>
        part.catalysts.length < catalysts.length && part.catalysts.every((id) => catalysts.includes(id)),
    );
    const excused = catalysts.some((id) => definesBuild(content, id));
    if (!hasPart)
      check("runaway", factor, { most: LIMITS.runaway }, { subject: catalysts.join("+"), excused });
  }
  if (bot === "lookahead" && firstStake)
    check("too-easy", measures.winRate, { most: LIMITS.strongBot }, { unit: "share" });
  // The higher stakes are meant to starve the shop.
  if (!shops || !firstStake) return alarms;
  const { purchases, starved, economyLead, noReroll, manyRerolls, rerolls } = measures.shops;
  check("purchases", purchases, LIMITS.purchases);
  check("starved", starved, { most: LIMITS.starved }, { unit: "share" });
  check("money-first", economyLead, { most: 0 }, { unit: "points" });
  check("few-rerolls", noReroll, { most: 0.5 }, { unit: "share" });
  check("many-rerolls", manyRerolls, { most: 0.5 }, { unit: "share" });
  check("cheap-rerolls", rerolls, { most: LIMITS.rerolls });
  return alarms;
}
