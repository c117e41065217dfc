// The Lab's effects, and the order in which catalysts fire: from the left, after the vial's own modifier.
import { entry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import { applyEffects, type Terms } from "../../terms.js";
import { working } from "../laws.js";
import type { Made } from "../physics/trial.js";
import type { Draft, Held, TallyLine } from "../state.js";
import type { EffectArgs, Perk, Rule, Trigger } from "../vocabulary.js";
import { countOf, type Facts, isMet, isOfFamily, madeIn, roundFacts } from "./facts.js";

/** Hundredths, so that repeated tenths do not drift. */
export const tidy = (value: number): number => Math.round(value * 100) / 100;

/** ceil(log2(1 + cells)): twice the pixels is one step more. */
export const sizeOf = (cells: number): number => 32 - Math.clz32(cells);

export function levelOf(
  { content, state, laws }: Pick<Facts, "content" | "state" | "laws">,
  reaction: string,
): number {
  const boost = sum(laws.boost, ({ family, levels }) =>
    isOfFamily(content, laws, reaction, family) ? levels : 0,
  );
  return Math.max(1, 1 + (state.levels[reaction] ?? 0) + boost);
}

export function chipsOf(facts: Pick<Facts, "content" | "state" | "laws">, { id, cells }: Made): number {
  const plain = entry(facts.content.reactions, id).chips * levelOf(facts, id) * sizeOf(cells);
  return Math.floor((plain * facts.laws.reactionChips) / 100);
}

interface Firing {
  facts: Facts;
  /** Missing for a vial's modifier. */
  held: Held | undefined;
  count: number;
}
type Effect = Omit<TallyLine, "source" | "id"> | undefined;

const perk = (effect: Perk, amount: number): Effect => ({
  kind: "perk",
  amount,
  detail: { effect },
});

function grow(field: "chips" | "mult" | "times" | "worth", effect: Perk) {
  return ({ held, count }: Firing, by: number): Effect => {
    if (held) held[field] = tidy(held[field] + by * count);
    return held && perk(effect, tidy(by * count));
  };
}

function refill(field: "pours" | "swaps") {
  return ({ facts, count }: Firing, by: number): Effect => {
    facts.state.table[field] += by * count;
    return perk(field, by * count);
  };
}

const EFFECTS: Terms<Firing, EffectArgs, Effect> = {
  chips: ({ count }, chips) => ({ kind: "chips", amount: chips * count }),
  mult: ({ count }, mult) => ({ kind: "mult", amount: tidy(mult * count) }),
  // ×1.5 for each of two things is ×2, not ×2.25.
  times: ({ count }, factor) => ({ kind: "times", amount: Math.max(0, tidy(1 + (factor - 1) * count)) }),
  echo({ facts, count }, family) {
    const amount = count * sum(madeIn(facts, family), (made) => chipsOf(facts, made));
    return amount > 0 ? { kind: "chips", amount } : undefined;
  },
  money({ facts, count }, money) {
    facts.state.money += money * count;
    return { kind: "money", amount: money * count };
  },
  growChips: grow("chips", "growChips"),
  growMult: grow("mult", "growMult"),
  growTimes: grow("times", "growTimes"),
  worth: grow("worth", "worth"),
  levelUp({ facts: { made, state }, count }, levels) {
    const largest = best(made, ({ cells }) => cells);
    if (largest) state.levels[largest.id] = (state.levels[largest.id] ?? 0) + levels * count;
    return largest && perk("levelUp", levels * count);
  },
  pours: refill("pours"),
  swaps: refill("swaps"),
  copyVial({ facts: { pour, state }, count }, copies) {
    for (let left = copies * count; pour && left > 0; left--) state.cards.push(pour.card);
    return pour && perk("copyVial", copies * count);
  },
};

function fireRule(
  facts: Facts,
  trigger: Trigger,
  id: string,
  rule: Rule | undefined,
  held?: Held,
): TallyLine[] {
  const { fired } = facts.state.table;
  if (rule?.on !== trigger || (rule.once && fired.includes(id)) || !isMet(facts, rule.when)) return [];
  const count = countOf(facts, rule.per);
  const effects = count > 0 ? applyEffects(EFFECTS, { facts, held, count }, rule.effects) : [];
  const source = held ? "catalyst" : "mod";
  const lines: TallyLine[] = [];
  for (const effect of effects) {
    if (!effect) continue;
    const { kind, amount, detail } = effect;
    lines.push(detail ? { kind, source, id, amount, detail } : { kind, source, id, amount });
  }
  if (lines.length > 0 && !fired.includes(id)) fired.push(id);
  return lines;
}

/** What a catalyst has grown counts on each pour that reacts. */
function grown({ id, chips, mult, times }: Held): TallyLine[] {
  const lines: TallyLine[] = [];
  if (chips !== 0) lines.push({ kind: "chips", source: "catalyst", id, amount: chips });
  if (mult !== 0) lines.push({ kind: "mult", source: "catalyst", id, amount: mult });
  if (times !== 0) lines.push({ kind: "times", source: "catalyst", id, amount: tidy(1 + times) });
  return lines;
}

/** Fires every rule with this trigger on `facts.state`, and returns what each did. */
export function fire(facts: Facts, trigger: Trigger): TallyLine[] {
  const { content, state, pour } = facts;
  const mod = pour?.card.mod;
  const lines = mod === undefined ? [] : fireRule(facts, trigger, mod, entry(content.vialMods, mod).rule);
  for (const held of working(content, state)) {
    lines.push(...fireRule(facts, trigger, held.id, entry(content.catalysts, held.id).rule, held));
    if (pour && facts.made.length > 0) lines.push(...grown(held));
  }
  return lines;
}

/** For triggers outside a pour, whose lines have no tally to appear in. */
export function announce({ content, state, events }: Draft, trigger: Trigger): TallyLine[] {
  const listens = state.catalysts.some(({ id }) => entry(content.catalysts, id).rule?.on === trigger);
  const lines = listens ? fire(roundFacts(content, state), trigger) : [];
  if (lines.length > 0) events.push({ type: "fired", lines });
  return lines;
}
