// The Lab's effects, and the order in which rules fire: the vial's modifier, catalysts from the left, then the boss.
import { entry } from "../../entries.js";
import { best, sum } from "../../numbers.js";
import { pick } from "../../random.js";
import { applyEffects, type Effects, type Terms } from "../../terms.js";
import { facesBoss, originalOf, working } from "../laws.js";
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
  /** What grows. Missing for anything but a catalyst, and for one that copies another. */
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
    for (let left = copies * count; pour?.card && left > 0; left--) state.cards.push(pour.card);
    return pour?.card && perk("copyVial", copies * count);
  },
  tools({ facts: { content, state, laws }, count }, tools) {
    const given = Math.min(tools * count, laws.belt - state.tools.length);
    for (let left = given; left > 0; left--) {
      const tool = pick(state.streams.pack, content.tools);
      if (tool) state.tools.push(tool.id);
    }
    return given > 0 ? perk("tools", given) : undefined;
  },
  returnVial({ facts: { pour, state } }) {
    // The pour is among the used vials already, unless another catalyst has returned it.
    const isUsed = !!pour?.card && state.table.used.at(-1) === pour.card;
    if (isUsed) state.table.hand.push(...state.table.used.splice(-1));
    return isUsed ? perk("returnVial", 1) : undefined;
  },
};

/** Applies these effects to `facts.state`, and returns a line for each that did something. */
export function applyAll(
  facts: Facts,
  effects: Effects<EffectArgs> | undefined,
  source: TallyLine["source"],
  id: string,
  { held, count }: Omit<Firing, "facts"> = { held: undefined, count: 1 },
): TallyLine[] {
  const lines: TallyLine[] = [];
  for (const effect of count > 0 ? applyEffects(EFFECTS, { facts, held, count }, effects) : []) {
    if (!effect) continue;
    const { kind, amount, detail } = effect;
    lines.push(detail ? { kind, source, id, amount, detail } : { kind, source, id, amount });
  }
  return lines;
}

/** What a catalyst has grown counts on each pour that reacts. */
function grown(id: string, { chips, mult, times }: Held): TallyLine[] {
  const lines: TallyLine[] = [];
  if (chips !== 0) lines.push({ kind: "chips", source: "catalyst", id, amount: chips });
  if (mult !== 0) lines.push({ kind: "mult", source: "catalyst", id, amount: mult });
  if (times !== 0) lines.push({ kind: "times", source: "catalyst", id, amount: tidy(1 + times) });
  return lines;
}

/** Fires every rule with this trigger on `facts.state`, and returns what each did. */
export function fire(facts: Facts, trigger: Trigger): TallyLine[] {
  const { content, state, pour } = facts;
  const { fired } = state.table;
  const lines: TallyLine[] = [];
  function fireRule(source: TallyLine["source"], id: string, rule: Rule | undefined, held?: Held): void {
    if (rule?.on !== trigger || (rule.once && fired.includes(id)) || !isMet(facts, rule.when)) return;
    const own = applyAll(facts, rule.effects, source, id, { held, count: countOf(facts, rule.per) });
    if (own.length > 0 && !fired.includes(id)) fired.push(id);
    lines.push(...own);
  }
  const mod = pour?.card?.mod;
  if (mod !== undefined) fireRule("mod", mod, entry(content.vialMods, mod).rule);
  const row = working(content, state);
  for (const held of row) {
    const original = originalOf(content, row, held);
    if (!original) continue;
    fireRule(
      "catalyst",
      held.id,
      entry(content.catalysts, original.id).rule,
      original === held ? held : undefined,
    );
    if (pour && facts.made.length > 0) lines.push(...grown(held.id, original));
  }
  for (const id of facesBoss(content, state) ? state.bosses : [])
    fireRule("boss", id, entry(content.bossRules, id).rule);
  return lines;
}

/** For triggers outside a pour, whose lines have no tally to appear in. */
export function announce({ content, state, events }: Draft, trigger: Trigger): TallyLine[] {
  const listens = state.catalysts.some(({ id }) => entry(content.catalysts, id).rule?.on === trigger);
  const lines = listens ? fire(roundFacts(content, state), trigger) : [];
  if (lines.length > 0) events.push({ type: "fired", lines });
  return lines;
}
