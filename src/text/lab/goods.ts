// How the shop's goods are named and explained.

import { entry } from "../../engine/entries.js";
import { ratio } from "../../engine/lab/big.js";
import { lawsOf, slotsFor, slotsOf } from "../../engine/lab/laws.js";
import { levelOf } from "../../engine/lab/scoring/triggers.js";
import { wouldHaveAdded } from "../../engine/lab/shop/replay.js";
import { isToy } from "../../engine/lab/shop/stock.js";
import type { Card, Goods, LabState } from "../../engine/lab/state.js";
import { dim, flow, prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import type { Describer } from "./describer.js";

/** From this ratio, a replay with other physics has gained by more than chance. */
const CLEAR_GAIN = 1.15;
const MOST_NAMED = 3;

function levelIn({ content }: Describer, state: LabState, reaction: string): number {
  return levelOf({ content, state, laws: lawsOf(content, state) }, reaction);
}

export function nameOfGoods(words: Describer, state: LabState, goods: Goods): Spans {
  const { content, t } = words;
  switch (goods.kind) {
    case "catalyst":
      return words.catalyst(goods.id);
    case "level":
      return [words.reaction(goods.id), " ", t("lab.level", { level: levelIn(words, state, goods.id) + 1 })];
    case "mod":
      return {
        text: t("lab.treatment", { name: words.name(content.vialMods, goods.id) }),
        colour: THEME.spirit,
      };
    case "beaker":
      return { text: words.name(content.beakers, goods.id), colour: THEME.sky };
    case "voucher":
      return { text: words.name(content.vouchers, goods.id), colour: THEME.gold };
    case "tool":
      return words.name(content.tools, goods.id);
    default:
      return t(`lab.${goods.kind}`);
  }
}

export function aboutGoods(words: Describer, state: LabState, goods: Goods, width: number): Spans[] {
  const { content, t } = words;
  const about = (kind: "mod" | "voucher" | "beaker" | "tool" | "vialPack" | "levelPack"): Spans[] =>
    prose(t(`lab.about.${kind}`, { count: lawsOf(content, state).packSize }), width, THEME.dim);
  switch (goods.kind) {
    case "catalyst":
      return words.aboutCatalyst(goods.id, width);
    case "level": {
      const reaction = entry(content.reactions, goods.id);
      const level = levelIn(words, state, goods.id);
      return [
        t("lab.about.level", { from: reaction.chips * level, to: reaction.chips * (level + 1) }),
        ...flow(words.recipe(reaction), " ", width),
        dim(t("lab.scored-so-far", { chips: words.score(state.chipsBy[goods.id] ?? 0) })),
      ];
    }
    case "mod":
      return [
        ...prose(t("lab.when-poured", { rules: words.power(entry(content.vialMods, goods.id)) }), width),
        ...about(goods.kind),
      ];
    case "beaker":
      return [...prose(t.text(entry(content.beakers, goods.id).about), width), ...about(goods.kind)];
    case "voucher":
      return [...prose(words.power(entry(content.vouchers, goods.id)), width), ...about(goods.kind)];
    case "tool":
      return [...aboutTool(words, goods.id, width), ...about(goods.kind)];
    default:
      return about(goods.kind);
  }
}

/** A vial's size, treatment and partners. Those that the deck holds are marked. */
export function aboutCard(words: Describer, state: LabState, card: Card, width: number): Spans[] {
  const { content, t } = words;
  const { material, amount } = entry(content.vials, card.vial);
  const held = state.cards.map(({ vial }) => entry(content.vials, vial).material);
  return [
    dim(t("lab.about.vial", { amount, state: t(`lab.state.${entry(content.materials, material).state}`) })),
    ...(card.mod ? prose(words.power(entry(content.vialMods, card.mod)), width, THEME.spirit) : []),
    ...words.partners(material, width, 3, lawsOf(content, state), held),
  ];
}

export function aboutTool(words: Describer, id: string, width: number): Spans[] {
  const tool = entry(words.content.tools, id);
  return [...prose(words.tool(tool), width), ...prose(words.t.text(tool.note), width, THEME.dim)];
}

export const isToyGoods = ({ content }: Describer, { kind, id = "" }: Goods): boolean =>
  kind === "catalyst" && isToy(entry(content.catalysts, id));

/** Whether it is a catalyst that would bring its own slot. */
export const goesOnRack = ({ content }: Describer, state: LabState, { kind, id = "" }: Goods): boolean =>
  kind === "catalyst" &&
  slotsFor(content, lawsOf(content, state), [...state.catalysts, { id }]) > slotsOf(content, state);

/** What the last round would have scored with this catalyst in place of the one in `slot`. */
export function changeOf(words: Describer, state: LabState, goods: Goods, slot: number): string | undefined {
  const scores = wouldHaveAdded(words.content, state, goods, slot);
  if (!scores) return undefined;
  const figures = { from: words.score(scores.without), to: words.score(scores.with) };
  return words.t(scores.movesMatter ? "lab.would-trade.roughly" : "lab.would-trade", figures);
}

/** What the last round would have scored with these goods, in a sentence. */
export function gainOf(words: Describer, state: LabState, goods: Goods): string | undefined {
  const scores = wouldHaveAdded(words.content, state, goods);
  if (!scores) return undefined;
  const figures = { from: words.score(scores.without), to: words.score(scores.with) };
  const gain = ratio(scores.with, scores.without);
  // The same pours in a changed beaker can go either way, which says little of how the goods would be used.
  if (scores.movesMatter && gain < CLEAR_GAIN) {
    const names = scores.caused.slice(0, MOST_NAMED).map((id) => words.name(words.content.reactions, id));
    return names.length > 0 ? words.t("lab.would-cause", { names: names.join(", ") }) : undefined;
  }
  const wasBoss = state.round === 0 && state.ante > 1;
  if (figures.from !== figures.to)
    return words.t(wasBoss ? "lab.would-add.no-boss" : "lab.would-add", figures);
  // An unchanged score says nothing of goods that work outside a pour.
  const scoresPours =
    goods.kind === "level" ||
    (goods.kind === "catalyst" && entry(words.content.catalysts, goods.id).rule?.on === "pour");
  return scoresPours ? words.t("lab.would-not-add") : undefined;
}
