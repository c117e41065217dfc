import { type Roll, rollCheck, statChance } from "../dice.js";
import { clamp } from "../numbers.js";
import type { Check } from "./content.js";
import { factor, modifier } from "./modifiers.js";
import { type Draft, home, type Shop } from "./state.js";
import { type Stat, TIREDNESS, type Tiredness } from "./words.js";

/** Thresholds are shares of full stamina, which weakness does not halve. */
export function tirednessAt({ content, state }: Shop, fatigue: number): Tiredness {
  const { warning, danger, weak, fainted } = content.shopRules.fatigue;
  const { stamina } = state.stats;
  const load = fatigue * 100;
  if (load >= stamina * fainted) return "fainted";
  if (load >= stamina * weak) return "weak";
  if (load >= stamina * danger) return "danger";
  return load >= stamina * warning ? "warning" : "fresh";
}

export function isAtLeast(tiredness: Tiredness, level: Tiredness): boolean {
  return TIREDNESS.indexOf(tiredness) >= TIREDNESS.indexOf(level);
}

export function isOut({ state }: Shop): boolean {
  return state.day <= state.outUntil;
}

export function statNow(shop: Shop, stat: Stat, fatigue: number = shop.state.fatigue): number {
  const full = shop.state.stats[stat];
  return isAtLeast(tirednessAt(shop, fatigue), "weak") ? Math.max(1, Math.floor(full / 2)) : full;
}

/** Fatigue once the hours not spent have been slept. */
export function fatigueTonight({ content, state }: Shop): number {
  return Math.max(0, state.fatigue - state.hours * content.shopRules.day.sleep);
}

/** The curve is steep near 50 and flat at the ends. */
export function happinessOf(mood: number): number {
  return Math.round(50 + Math.sign(mood - 50) * 50 * Math.sqrt(Math.abs(mood - 50) / 50));
}

export function changeMood({ state }: Draft, by: number): void {
  state.mood = clamp(state.mood + by, 0, 100);
}

export function chanceOf(shop: Shop, { stat, chance }: Check): number {
  if (!stat) return chance;
  const { content, state } = shop;
  const cheer = Math.round(((happinessOf(state.mood) - 50) / 50) * content.shopRules.mood.checkSwing);
  return statChance(content.dice, chance + cheer + modifier(home(shop), "checks"), statNow(shop, stat));
}

export function attempt(shop: Draft, check: Check): Roll {
  const roll = rollCheck(shop.state.streams.checks, chanceOf(shop, check));
  if (roll.success && check.stat) gainExp(shop, check.stat, shop.content.shopRules.stats.expOnSuccess);
  return roll;
}

export function changeStat({ content, state, log }: Draft, stat: Stat, by: number): void {
  const to = clamp(state.stats[stat] + by, 1, content.shopRules.stats.max);
  if (to > state.stats[stat]) log.push({ type: "statUp", stat, to });
  state.stats[stat] = to;
}

/** What goes past the hundred is not carried over. */
export function gainExp(shop: Draft, stat: Stat, amount: number): void {
  const { exp } = shop.state;
  exp[stat] = Math.max(0, exp[stat] + amount);
  if (exp[stat] < shop.content.shopRules.stats.expToGain) return;
  exp[stat] = 0;
  changeStat(shop, stat, 1);
}

/** What `effort` costs this owner: each part-timer takes a share of what the last one left. */
export function fatigueFrom(shop: Shop, effort: number): number {
  const store = home(shop);
  const helped = store.staff.reduce((left, { relief }) => (left * (100 - relief)) / 100, effort);
  return Math.ceil(helped * factor(store, "fatigue"));
}

export function changeFatigue(shop: Draft, by: number): void {
  const { state, log } = shop;
  state.fatigue = Math.max(0, state.fatigue + by);
  if (isOut(shop) || tirednessAt(shop, state.fatigue) !== "fainted") return;
  state.outUntil = state.day + 1;
  log.push({ type: "fainted" });
}
