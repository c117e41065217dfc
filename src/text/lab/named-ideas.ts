// The ideas that the description of some goods relies on.
import { entry } from "../../engine/entries.js";
import type { Goods } from "../../engine/lab/state.js";
import { entriesOf } from "../../engine/records.js";
import type { Guide, Idea } from "../guide.js";
import type { Describer } from "./describer.js";
import { isToyGoods } from "./goods.js";

/** The terms of rules and changes, as content writes them, that name each idea. */
const TERMS = {
  "lab.placing": ["device", "devices", "rack", "roaming"],
  "lab.families": ["family", "families", "alias", "boost"],
  "lab.chains": ["types", "depth", "typeMult", "depthMult", "typeCap", "minTypes"],
  "lab.finds": ["finds", "freed", "shatter", "reach", "prospect"],
  "lab.sweeps": ["sweep"],
  "lab.guards": ["guards"],
  "lab.swaps": ["swap", "swaps", "swapsLeft"],
  "lab.tilt": ["tilt"],
  "lab.boss": ["boss", "bossRules"],
  "lab.packs": ["packSize"],
  "lab.reroll": ["reroll", "rerollCost", "freeRerolls"],
  "lab.interest": ["interestCap"],
  "lab.selling": ["sell", "refund", "worth"],
  "lab.skip": ["skip"],
  "lab.levels": ["levels", "levelUp", "boost"],
  "lab.treatments": ["treated"],
  "lab.tools": ["tool", "tools", "belt"],
  "lab.vouchers": ["vouchers"],
} satisfies Partial<Record<Idea, string[]>>;

/** Every key, at any depth, and the moment on which a rule fires. */
function termsIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => {
    if (value === undefined || value?.length === 0) return [];
    return key === "on" && typeof value === "string" ? value : [key, ...termsIn(value)];
  });
}

function unmetAmong({ shows }: Pick<Guide, "shows">, terms: readonly string[]): Idea[] {
  return entriesOf(TERMS).flatMap(([idea, own]) =>
    !shows(idea) && own.some((term) => terms.includes(term)) ? idea : [],
  );
}

/** Those that have yet to be introduced. A device is a toy too, but is introduced as a device alone. */
export function unmetIn(words: Describer, goods: Goods): Idea[] {
  const { content, shows } = words;
  if (goods.kind === "levelPack") return unmetAmong(words, ["levels"]);
  if (goods.kind !== "catalyst" && goods.kind !== "voucher") return [];
  const { rule, changes }: { rule?: unknown; changes?: unknown } =
    goods.kind === "catalyst" ? entry(content.catalysts, goods.id) : entry(content.vouchers, goods.id);
  const terms = termsIn([rule, changes]);
  const isNewToy = isToyGoods(words, goods) && !terms.includes("device") && !shows("lab.toys");
  return [...(isNewToy ? (["lab.toys"] as const) : []), ...unmetAmong(words, terms)];
}
