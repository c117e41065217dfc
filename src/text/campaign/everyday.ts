// Until a figure has been introduced, a change to it is told in everyday words.
import type { KeysUnder } from "../../engine/messages.js";
import type { Power } from "../../engine/shop/premises/content.js";
import type { Modifiable } from "../../engine/shop/vocabulary.js";
import { type Idea, isShown } from "../guide.js";
import type { Wording } from "./wording.js";

export type Figure = Exclude<KeysUnder<"everyday.">, "later">;

/** The idea that explains each. */
const FIGURES: Record<Figure, Idea> = {
  stock: "stock",
  cull: "stock",
  fresh: "stock",
  hygiene: "wear",
  fryer: "wear",
  wear: "wear",
  awareness: "awareness",
  ads: "awareness",
  fatigue: "fatigue",
  effort: "fatigue",
  happiness: "mood",
  checks: "rolls",
  exp: "exp",
  stat: "rolls",
  kitchen: "kitchen",
  regulars: "regulars",
  service: "regulars",
  premium: "prices",
  traitPremium: "prices",
  research: "research",
  mastery: "mastery",
  wild: "birds",
  wisps: "wisps",
  vial: "vial",
  sauce: "sauce",
  technique: "technique",
  growth: "growth",
};

const FIGURE_OF: Partial<Record<Modifiable, Figure>> = {
  kitchen: "kitchen",
  ads: "ads",
  service: "service",
  wear: "wear",
  checks: "checks",
  critical: "checks",
  fatigue: "effort",
  premium: "premium",
  fresh: "fresh",
};

/** These bend a rule, and cannot be told without it. */
const RULE_OF: Partial<Record<Modifiable, Idea>> = {
  special: "crowds",
  craving: "crowds",
  lure: "crowds",
  fad: "cravings",
  specials: "dealt",
  repeated: "tired",
  shared: "rivalsSpecials",
  packing: "orders",
  orderPay: "orders",
  orders: "orders",
  menuOrders: "orders",
  tips: "orders",
  leastCrowd: "luck",
  dice: "dice",
  keptDice: "dice",
  afterglow: "swell",
  tricks: "trick",
  openings: "openings",
  leeway: "openings",
  pips: "landlord",
  shifts: "shifts",
};

/** What a power may count. */
const COUNTED: Partial<Record<NonNullable<Power["per"]>, Idea>> = {
  kin: "styles",
  recruits: "shifts",
  regulars: "regulars",
  friends: "regulars",
  dice: "dice",
};

/** Undefined once the player knows the figure by its name. `what` is the stat, dish or the like that it is of. */
export function everyday({ t, shows }: Wording, figure: Figure, by = 1, what = ""): string | undefined {
  if (shows(FIGURES[figure])) return undefined;
  const size = Math.abs(by);
  return t(`everyday.${figure}`, { way: by < 0 ? "less" : "more", size, won: t.wonShort(size), what });
}

/** For what cannot be told at all yet. */
export function laterOn({ t }: Wording, isGood: boolean): string {
  return t("everyday.later", { way: isGood ? "more" : "less" });
}

export function everydayModifier(
  words: Wording,
  what: Modifiable,
  by: number,
  isGood: boolean,
): string | undefined {
  const [figure, rule] = [FIGURE_OF[what], RULE_OF[what]];
  if (figure) return everyday(words, figure, by);
  return isShown(words, rule) ? undefined : laterOn(words, isGood);
}

/** False for a power that counts something that the player has yet to meet. */
export function countsKnown(words: Wording, { per }: Power): boolean {
  return isShown(words, per && COUNTED[per]);
}
