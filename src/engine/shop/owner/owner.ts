import { type Roll, statChance } from "../../dice.js";
import { clamp } from "../../numbers.js";
import type { Check } from "../content.js";
import { home, type Shop, type ShopDraft } from "../state.js";
import { factor, modifier } from "../store/modifiers.js";
import { type Stat, TIREDNESS, type Tiredness } from "../vocabulary.js";
import { judgeRoll, ownersRoll } from "../week/dice.js";
import type { DieUse } from "../week/state.js";

/** Thresholds are shares of full stamina, which weakness does not halve. */
export function tirednessAt({ content, shopState }: Shop, fatigue: number): Tiredness {
  const { warning, danger, weak, fainted } = content.shopRules.fatigue;
  const { stamina } = shopState.stats;
  const load = fatigue * 100;
  if (load >= stamina * fainted) return "fainted";
  if (load >= stamina * weak) return "weak";
  if (load >= stamina * danger) return "danger";
  return load >= stamina * warning ? "warning" : "fresh";
}

export function isAtLeast(tiredness: Tiredness, level: Tiredness): boolean {
  return TIREDNESS.indexOf(tiredness) >= TIREDNESS.indexOf(level);
}

export function isOut({ shopState }: Shop): boolean {
  return shopState.day <= shopState.outUntil;
}

export function statNow(shop: Shop, stat: Stat, fatigue: number = shop.shopState.fatigue): number {
  const full = shop.shopState.stats[stat];
  return isAtLeast(tirednessAt(shop, fatigue), "weak") ? Math.max(1, Math.floor(full / 2)) : full;
}

/** Fatigue once the hours not spent have been slept. */
export function fatigueTonight({ content, shopState }: Shop): number {
  return Math.max(0, shopState.fatigue - shopState.hours * content.shopRules.day.sleep);
}

/** The curve is steep near 50 and flat at the ends. */
export function happinessOf(mood: number): number {
  return Math.round(50 + Math.sign(mood - 50) * 50 * Math.sqrt(Math.abs(mood - 50) / 50));
}

export function changeMood({ shopState }: ShopDraft, by: number): void {
  shopState.mood = clamp(shopState.mood + by, 0, 100);
}

export function chanceOf(shop: Shop, { stat, chance }: Check): number {
  if (!stat) return chance;
  const { content, shopState } = shop;
  const cheer = Math.round(((happinessOf(shopState.mood) - 50) / 50) * content.shopRules.mood.checkSwing);
  return statChance(content.dice, chance + cheer + modifier(home(shop), "checks"), statNow(shop, stat));
}

/** `use` is where a die would have been placed for this check. */
export function attempt(shop: ShopDraft, check: Check, use?: DieUse): Roll {
  const { criticalMood, fumbleMood, pushedMood } = shop.content.weekRules.dice;
  const { roll: rolled, fromDie } = ownersRoll(shop, use);
  const roll = judgeRoll(shop, rolled, chanceOf(shop, check));
  if (fromDie) roll.fromDie = true;
  if (shop.isPushed) roll.pushed = true;
  if (shop.isPushed && !roll.success) roll.extreme = "fumble";
  if (roll.extreme) changeMood(shop, roll.success ? criticalMood : shop.isPushed ? pushedMood : fumbleMood);
  if (roll.success && check.stat) gainExp(shop, check.stat, shop.content.shopRules.stats.expOnSuccess);
  return roll;
}

export function changeStat({ content, shopState, log }: ShopDraft, stat: Stat, by: number): void {
  const to = clamp(shopState.stats[stat] + by, 1, content.shopRules.stats.max);
  if (to > shopState.stats[stat]) log.push({ type: "statUp", stat, to });
  shopState.stats[stat] = to;
}

/** What goes past the hundred is not carried over. */
export function gainExp(shop: ShopDraft, stat: Stat, amount: number): void {
  const { exp } = shop.shopState;
  exp[stat] = Math.max(0, exp[stat] + amount);
  if (exp[stat] < shop.content.shopRules.stats.expToGain) return;
  exp[stat] = 0;
  changeStat(shop, stat, 1);
}

/** What `effort` costs this owner: each part-timer takes a share of what the last one left, down to a floor. */
export function fatigueFrom(shop: Shop, effort: number): number {
  const store = home(shop);
  const helped = store.staff.reduce((left, { relief }) => (left * (100 - relief)) / 100, effort);
  const least = (effort * (100 - shop.content.shopRules.staff.mostRelief)) / 100;
  return Math.ceil(Math.max(least, helped) * factor(store, "fatigue"));
}

export function changeFatigue(shop: ShopDraft, by: number): void {
  const { shopState, log } = shop;
  shopState.fatigue = Math.max(0, shopState.fatigue + by);
  if (isOut(shop) || tirednessAt(shop, shopState.fatigue) !== "fainted") return;
  shopState.outUntil = shopState.day + 1;
  log.push({ type: "fainted" });
}
