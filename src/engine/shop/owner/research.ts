import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import type { Shop, ShopDraft } from "../state.js";
import { changeMastery, discover, FULL_MASTERY, known, undiscovered } from "../store/products.js";
import type { Line } from "../vocabulary.js";
import { ownersRoll } from "../week/dice.js";
import type { DieUse } from "../week/state.js";
import { statNow } from "./owner.js";

export const FULL_PROGRESS = 100;

/** `recipe` is one to master, on the recipe line. */
export function researchRefusal(shop: Shop, line: Line, recipe?: string): Refusal | undefined {
  if (line !== "recipe") {
    const finished = shop.shopState.levels[line] >= shop.content.shopRules.research.difficulty[line].length;
    return finished ? refuse("research-finished") : undefined;
  }
  if (recipe === undefined) return undiscovered(shop).length === 0 ? refuse("no-recipes-left") : undefined;
  const mastery = known(shop).find((each) => each.recipe === recipe)?.mastery;
  if (mastery === undefined) return refuse("no-such-recipe");
  return mastery >= FULL_MASTERY ? refuse("already-mastered") : undefined;
}

function difficultyOf({ content, shopState }: Shop, line: Line, recipe: string | undefined): number {
  const { difficulty, recipeDifficulty } = content.shopRules.research;
  if (line !== "recipe") return difficulty[line][shopState.levels[line]] ?? Number.POSITIVE_INFINITY;
  return recipe === undefined ? recipeDifficulty : entry(content.recipes, recipe).difficulty;
}

/** (1 + ⌊roll ÷ 10⌋) × stat ÷ difficulty, where the stat is the mean of tech and the line's own. */
export function progressOn(shop: Shop, line: Line, recipe: string | undefined, roll: number): number {
  const stat = (statNow(shop, "tech") + statNow(shop, shop.content.shopRules.research.stats[line])) / 2;
  return Math.max(1, Math.floor(((1 + Math.floor(roll / 10)) * stat) / difficultyOf(shop, line, recipe)));
}

export function advanceLine(shop: ShopDraft, line: Line, by: number): void {
  const { progress, levels } = shop.shopState;
  if (researchRefusal(shop, line)) return;
  progress[line] = Math.max(0, progress[line] + by);
  if (progress[line] < FULL_PROGRESS) return;
  progress[line] = 0;
  if (line === "recipe") discover(shop);
  else shop.log.push({ type: "researched", perk: line, level: ++levels[line] });
}

export function research(
  shop: ShopDraft,
  line: Line,
  recipe: string | undefined,
  use: DieUse,
): { dice: number; progress: number } {
  const dice = ownersRoll(shop, use).roll;
  const progress = progressOn(shop, line, recipe, dice);
  if (line === "recipe" && recipe !== undefined) changeMastery(shop, recipe, progress);
  else advanceLine(shop, line, progress);
  return { dice, progress };
}
